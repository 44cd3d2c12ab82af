import type { Stimulus } from "../firmware/stimulus.ts";
import type { ToolRun, Workbench } from "./tools.ts";
/** HDL against the emulator. */
export interface Simulation {
    readonly vectors: number;
    /** Results and register reads that were wrong, missing or too many. */
    readonly mismatches: number;
    /** The first wrong result port by port, the first wrong register, and why a run broke off. Empty if all is well. */
    readonly faults: readonly string[];
    /** The clock edge that took the last input of each `send`, and the one that took each result. */
    readonly sentAt: readonly number[];
    readonly receivedAt: readonly number[];
}
/** Holds the log that a testbench left against what the emulator expects. */
export declare function judge(bench: Workbench, stimulus: Stimulus, run: ToolRun): Promise<Simulation>;
