import type { Folder } from "../firmware/folder.ts";
import type { ReaderSettings } from "../formats/trace.ts";
import type { Observer } from "../support/progress.ts";
import { type Check, type Subject } from "./subject.ts";
export interface VerifyOptions {
    /** Traces for a pulse design, rows for a BDT. Without any, the design's own hard vectors are used. */
    readonly files?: readonly string[];
    readonly reader?: ReaderSettings;
    /** Also simulate the folder's VHDL, and compare every bit with the emulator. */
    readonly hdl?: boolean;
    /** How many vectors to simulate at most. By default, what GHDL runs in some seconds. */
    readonly hdlVectors?: number;
    /** By default GHDL, and Verilator for a run that would take GHDL many minutes. */
    readonly simulator?: "ghdl" | "verilator";
    readonly observer?: Observer;
}
export interface Verification {
    readonly passed: boolean;
    /** Traces or rows put through both floating point and the emulator. */
    readonly vectors: number;
    /** The largest difference seen between the two. */
    readonly maxError: number;
    /** The proven limit of that difference. */
    readonly bound: number;
    readonly simulator?: "ghdl" | "verilator";
    readonly hdlVectors?: number;
    readonly hdlMismatches?: number;
    readonly checks: readonly Check[];
}
/** Checks a folder, on disk or in memory: its `.gos` files, the emulator loaded from them, and the VHDL. */
export declare function verifySubject(subject: Subject, folder: Folder, options?: VerifyOptions): Promise<Verification>;
/** Throws for the first failed check of new firmware, so that nothing is written. */
export declare function requirePassed({ checks }: Verification): void;
