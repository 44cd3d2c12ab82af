import type { Implementation, Vector } from "../cores/kind.ts";
import type { OpenCore } from "../cores/read.ts";
import { type Files } from "../cores/render.ts";
import type { ReaderSettings } from "../formats/trace.ts";
import { type Check } from "./check.ts";
import { type HdlOptions } from "./hdl.ts";
import type { Simulator } from "./simulate.ts";
export interface VerifyOptions extends HdlOptions {
    /** Traces for a pulse design, rows for a BDT. Without any, the design's own corner cases are used. */
    readonly files?: readonly string[];
    readonly reader?: ReaderSettings;
    /** Also simulate the folder's HDL, and compare every bit with the emulator. The simulation's options imply it. */
    readonly hdl?: boolean;
    /** Also compile the folder's C model, and compare every result with the emulator. */
    readonly model?: boolean;
    /** For the files; by default as many as they are worth. The result does not depend on it. */
    readonly threads?: number;
    /** Also prove, with Yosys, that the HDL equals the integer model for every input. Only some cores can be. */
    readonly formal?: boolean;
}
export interface Verification {
    readonly passed: boolean;
    /** Traces or rows put through both floating point and the emulator. */
    readonly vectors: number;
    /** The largest difference seen between the two. */
    readonly maxError: number;
    /** The proven limit of that difference. */
    readonly bound: number;
    readonly simulator?: Simulator;
    readonly hdlVectors?: number;
    readonly hdlMismatches?: number;
    readonly checks: readonly Check[];
    /** What the bound does not cover, as sentences. */
    readonly boundLimits: readonly string[];
    /** What was not checked, as sentences. */
    readonly unchecked: readonly string[];
}
/** `errors` has each channel's largest. */
export interface Verified {
    readonly verification: Verification;
    readonly errors: ReadonlyMap<string, number>;
}
export type Batches<Input> = AsyncIterable<readonly Input[]> | Iterable<readonly Input[]>;
/** Checks an output folder, on disk or in memory. */
export declare function verifyCore(opened: OpenCore, options?: VerifyOptions): Promise<Verification>;
/**
 * Verifies newly rendered files from the text of their `.gos` files, on the design's corner cases and any `further`
 * inputs. A failed check throws, so that nothing is written.
 */
export declare function verifyRendered<Input extends Vector>(implementation: Implementation<Input>, files: Files, further?: Batches<Input>, options?: Omit<VerifyOptions, "files" | "reader">): Promise<Verified>;
