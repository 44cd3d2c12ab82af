import type { BoardLoad, Configuration } from "../firmware/configuration.ts";
import type { Core } from "../firmware/core.ts";
import type { Folder } from "../firmware/folder.ts";
import type { Stimulus } from "../firmware/stimulus.ts";
import type { ReaderSettings } from "../formats/trace.ts";
import type { Observer } from "../support/progress.ts";
export interface Check {
    readonly name: string;
    readonly passed: boolean;
    /** What was found: one line if it passed, and the first faults if not. */
    readonly detail: string;
}
export interface EmulationRequest {
    /** What the folder's `.gos` files really write. Load the emulator, and the HDL, from this alone. */
    readonly boards: readonly BoardLoad[];
    /** The user's traces or rows. Without any, a kind makes its own hard vectors. */
    readonly files: readonly string[];
    readonly reader?: ReaderSettings;
    /** Set if a stimulus will be asked for. */
    readonly hdl?: HdlRequest;
    readonly observer?: Observer;
}
export interface HdlRequest {
    /** At most so many vectors. Left out, as many as the simulator runs in some seconds. */
    readonly vectors?: number;
    /** A mapped netlist runs about a thousand clocks a second, GHDL ten times that, Verilator millions. */
    readonly simulator: "ghdl" | "verilator" | "netlist";
}
/** Floating point against the emulator. */
export interface Emulation {
    readonly vectors: number;
    readonly maxError: number;
    readonly bound: number;
    readonly checks: readonly Check[];
    /** Present if `hdl` was requested: loads the core from `boards`, and plays vectors. */
    readonly stimulus?: Stimulus;
    /** The rest of a run that is too long to hold at once. Each part starts from power-up. */
    readonly further?: Iterable<Stimulus>;
}
/** A design as `verify` and `synth` see it, whatever its kind. */
export interface Subject {
    readonly core: Core;
    /** What the `.gos` files must say, derived anew from the stored design. */
    readonly configuration: Configuration;
    /** Stand-ins for files of `hdl/`, with which a core too large for the iCE40 can be timed on it, and what they change. */
    readonly proxy?: () => {
        readonly sources: ReadonlyMap<string, string>;
        readonly change: string;
    };
    emulate(request: EmulationRequest): Promise<Emulation>;
}
/** Validates the parsed `design.json` of one kind. */
export type OpenSubject = (stored: unknown, folder: Folder) => Subject | Promise<Subject>;
/** A check that passes if there are no faults. */
export declare function checkOf(name: string, faults: readonly string[], success: string): Check;
