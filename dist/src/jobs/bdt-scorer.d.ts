import { type TreeDesign } from "../cores/trees/design.ts";
import type { RegisterWrite } from "../firmware/register-map.ts";
/** A column for each output, with an entry for each event. Scores are on the scale of the model's own library. */
export interface BdtScores {
    readonly float: Float64Array[];
    readonly fixed: Float64Array[];
    readonly decisions: Uint8Array[];
}
export interface ScoreOptions {
    /** Send a value that its port cannot carry as the nearest below or inside that it can, even if a leaf changes. */
    readonly inexact?: boolean;
    /** Names a value in a message. */
    readonly place?: (row: number, input: number) => string;
}
/** The float model and the core's emulator, side by side. */
export declare class BdtScorer {
    #private;
    readonly design: TreeDesign;
    /** For each input, how many values so far were sent as another value, since the port cannot carry them. */
    readonly replaced: number[];
    /** By default the core's registers hold what the design's `board.gos` writes. */
    constructor(design: TreeDesign, writes?: readonly RegisterWrite[]);
    /** `columns` has the model's inputs, in its order. */
    score(columns: readonly Float64Array[], options?: ScoreOptions): BdtScores;
}
/** Runs the core's emulator on columns named by `inputs`. A core that was built earlier may have other ports too. */
export declare function coreScorer(scorer: BdtScorer, inputs: readonly string[]): (columns: readonly Float64Array[]) => BdtScores;
