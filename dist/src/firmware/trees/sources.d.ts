import type { TreeDesign } from "../../quantize/tree-design.ts";
import type { Core } from "../core.ts";
import type { RegisterMap, RegisterWrite } from "../register-map.ts";
/** The core's VHDL by file name, in the order of analysis. */
export declare function treeSources(design: TreeDesign, core: Core, writes: readonly RegisterWrite[]): Map<string, string>;
/** A file for each RAM of a table core, as `$readmemh` and the vendors' tools read it: an entry a line. */
export declare function memoryFiles(map: RegisterMap, writes: readonly RegisterWrite[]): Map<string, string>;
