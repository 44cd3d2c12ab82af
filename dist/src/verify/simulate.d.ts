import type { Core } from "../firmware/core.ts";
import { type Folder } from "../firmware/folder.ts";
import type { Stimulus } from "../firmware/stimulus.ts";
import { type Simulation } from "./simulation-log.ts";
import { Workbench } from "./tools.ts";
/** Copies the folder's synthesizable VHDL to the workbench, and gives the names in the order of analysis. */
export declare function copySources(folder: Folder, bench: Workbench): Promise<string[]>;
/** Runs the folder's own VHDL and testbench. This is the truth that the converted forms are held to. */
export declare function simulateInGhdl(folder: Folder, stimulus: Stimulus, standard?: "93" | "08"): Promise<Simulation>;
/** GHDL's conversion of the core to `core.v`, with two known faults of its Verilog writer repaired. */
export declare function convertToVerilog(folder: Folder, top: string, bench: Workbench): Promise<void>;
/** Writes a stimulus for the Verilog bench, as big-endian words, and gives the arguments to run it with. */
export declare function prepareVerilogRun(bench: Workbench, stimulus: Stimulus): Promise<string[]>;
/** Runs Verilog files that are on the workbench: the converted core, or its netlist with the cells' models. */
export declare function simulateInIcarus(bench: Workbench, sources: readonly string[], stimulus: Stimulus): Promise<Simulation>;
/** Converts and compiles the core, and gives the program's path. It runs on the workbench. */
export declare function buildWithVerilator(folder: Folder, core: Core, bench: Workbench): Promise<string>;
export type Simulate = (stimulus: Stimulus) => Promise<Simulation>;
/** For long runs: hundreds of times GHDL's speed, after compiling once for all that `work` simulates. */
export declare function withVerilator<T>(folder: Folder, core: Core, work: (simulate: Simulate) => Promise<T>): Promise<T>;
export declare const simulateInVerilator: (folder: Folder, stimulus: Stimulus) => Promise<Simulation>;
