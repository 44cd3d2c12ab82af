import { type PlacedTrees } from "../firmware/trees/stored.ts";
import { type Emulation, type EmulationRequest, type OpenSubject, type Subject } from "./subject.ts";
/** `sample`, a column for each input, is tried after the design's own hard vectors. */
export declare function emulateTrees(trees: Pick<PlacedTrees, "design" | "core">, request: EmulationRequest, sample?: readonly Float64Array[]): Promise<Emulation>;
export declare const treeSubject: (trees: PlacedTrees, sample?: readonly Float64Array[]) => Subject;
export declare const openTreeSubject: OpenSubject;
