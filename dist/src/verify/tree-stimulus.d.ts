import { type TreeResults } from "../../emulator/trees.ts";
import { RegisterImage } from "../firmware/register-image.ts";
import { type RegisterWrite } from "../firmware/register-map.ts";
import { Stimulus } from "../firmware/stimulus.ts";
import type { PlacedTrees } from "../firmware/trees/stored.ts";
import type { TreeDesign } from "../quantize/tree-design.ts";
import type { HdlRequest } from "./subject.ts";
/** One value for each port. */
export type TreeEvent = readonly number[];
export declare const columnsOf: (events: readonly TreeEvent[], inputs: number) => Float64Array[];
export declare function vectorBudget({ sums, hardware }: TreeDesign, request: HdlRequest): number;
/** One event's results in the order of the core's output ports. */
export declare function outputValues({ scores, decisions, probabilities }: TreeResults, row: number): number[];
/** Sends events back to back, and expects what an emulator with these registers gives. */
export declare function playEvents(stimulus: Stimulus, design: TreeDesign, image: RegisterImage, events: readonly TreeEvent[]): TreeResults;
/** Loads the core, reads it back, and plays events at full rate, then with gaps, a reset and other cuts. */
export declare function treeStimulus({ design, core }: Pick<PlacedTrees, "design" | "core">, writes: readonly RegisterWrite[], events: readonly TreeEvent[]): Stimulus;
