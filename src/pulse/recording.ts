// One channel's input to calibration, and the first look at it.
import { MAX_TRACE_LENGTH } from "../cores/pulse/datapath.ts";
import type { FrontEnd } from "../cores/pulse/settings.ts";
import type { Status } from "../cores/pulse/statuses.ts";
import type { Labels, Rows } from "../kernels/table.ts";
import { InputError } from "../support/errors.ts";
import { CRITERIA } from "./criteria.ts";
import { type PulseGeometry, measureGeometry } from "./geometry.ts";
import { Refusal, requirePulses } from "./refusal.ts";
import { rowsBetween } from "./rows.ts";
import type { Settings } from "./settings.ts";
import { quantiles } from "./statistics.ts";
import { findPreamplifier, type Preamplifier } from "./tail.ts";
import type { TraceSet } from "./trace-set.ts";

/** What the laboratory knows of some traces. */
export interface Known {
  readonly names: readonly string[];
  /** By trace: 0 where nothing is known, else 1 + the number of its name. */
  readonly tags: Labels;
}

/** From a name, or none, for each trace. */
export function knownFrom(tags: readonly (string | undefined)[]): Known | undefined {
  const names = [...new Set(tags.filter((tag) => tag !== undefined))].sort();
  return names.length > 0
    ? { names, tags: Int8Array.from(tags, (tag) => names.indexOf(tag!) + 1) }
    : undefined;
}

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

export type TriggerSettings = Required<
  Pick<
    FrontEnd,
    "triggerLag" | "triggerLevel" | "resolving" | "holdoff" | "pretrigger" | "strideLog2" | "guard"
  >
>;

/** A front end that still lacks its window. `lead` is where the pulse starts. */
export type Preparation = Omit<
  FrontEnd,
  "segments" | "longFrom" | "longTo" | "shortFrom" | "shortTo" | "byPeak" | "minWidthLog2"
>;

/** A few records cut short must not shorten the window of all the others. */
export const usualLength = ({ lengths }: TraceSet): number => Math.floor(quantiles(lengths, [0.05])[0]);

function checkSpans({ baseline = 1, window, gates }: Settings, length: number): void {
  const ends = gates ? [0, ...gates.q1, ...gates.q2] : [0];
  const spans = {
    baseline,
    window: window ? window.before + window.after : 0,
    gates: Math.max(...ends) - Math.min(...ends) + 1,
  };
  for (const [name, span] of Object.entries(spans)) {
    if (span > length)
      throw new InputError(`the setting ${name} spans ${span} samples, but the traces have ${length}`);
  }
}

/** Throws a `Refusal` unless the traces hold pulses. Call it inside `withTables`. */
export function firstLook(traces: TraceSet, settings: Settings, known?: Known): Recording {
  requirePulses(traces.count, "traces were recorded");
  const length = usualLength(traces);
  if (length < CRITERIA.leastLength) {
    throw new Refusal(
      "no-baseline",
      `traces have ${length} samples; a baseline and a pulse need at least ${CRITERIA.leastLength}`,
    );
  }
  checkSpans(settings, length);
  const usable = rowsBetween(traces.lengths, length, MAX_TRACE_LENGTH);
  return { traces, usable, settings, known, geometry: measureGeometry(traces, usable, length, settings) };
}

/** The first look, with the preamplifier's tail if there is one. */
export function recordingOf(traces: TraceSet, settings: Settings, known?: Known): Recording {
  const look = firstLook(traces, settings, known);
  return { ...look, preamplifier: findPreamplifier(traces, look.usable, look.geometry, settings) };
}
