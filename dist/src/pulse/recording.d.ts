import type { FrontEnd } from "../cores/pulse/settings.ts";
import type { Status } from "../cores/pulse/statuses.ts";
import type { Labels, Rows } from "../kernels/table.ts";
import { type PulseGeometry } from "./geometry.ts";
import type { Settings } from "./settings.ts";
import { type Preamplifier } from "./tail.ts";
import type { TraceSet } from "./trace-set.ts";
/** What the laboratory knows of some traces. */
export interface Known {
    readonly names: readonly string[];
    /** By trace: 0 where nothing is known, else 1 + the number of its name. */
    readonly tags: Labels;
}
/** From a name, or none, for each trace. */
export declare function knownFrom(tags: readonly (string | undefined)[]): Known | undefined;
export interface Recording {
    readonly traces: TraceSet;
    /** The traces of the usual length or more. */
    readonly usable: Rows;
    readonly geometry: PulseGeometry;
    readonly settings: Settings;
    readonly known?: Known;
    readonly preamplifier?: Preamplifier;
    /** Each species' clean traces, once the search has found them. */
    readonly bySpecies?: readonly Rows[];
    /** Where the traces are a trigger's hits: its settings, the raw samples in each of theirs, and why some gave none. */
    readonly trigger?: TriggerSettings;
    readonly stride?: number;
    readonly uncut?: ReadonlyMap<number, Status>;
}
export type TriggerSettings = Required<Pick<FrontEnd, "triggerLag" | "triggerLevel" | "resolving" | "holdoff" | "pretrigger" | "strideLog2" | "guard">>;
/** A front end that still lacks its window. `lead` is where the pulse starts. */
export type Preparation = Omit<FrontEnd, "segments" | "longFrom" | "longTo" | "shortFrom" | "shortTo" | "byPeak" | "minWidthLog2">;
/** A few records cut short must not shorten the window of all the others. */
export declare const usualLength: ({ lengths }: TraceSet) => number;
/** Throws a `Refusal` unless the traces hold pulses. Call it inside `withTables`. */
export declare function firstLook(traces: TraceSet, settings: Settings, known?: Known): Recording;
/** The first look, with the preamplifier's tail if there is one. */
export declare function recordingOf(traces: TraceSet, settings: Settings, known?: Known): Recording;
