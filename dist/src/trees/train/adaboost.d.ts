import { type TrainingMatrix } from "./events.ts";
import type { BoostedTree, TrainedInput } from "./model.ts";
export interface AdaBoostSettings {
    readonly depth: number;
    /** TMVA's AdaBoostBeta. */
    readonly learningRate: number;
    /** TMVA's nCuts + 1. */
    readonly bins: number;
}
/** AdaBoost on yes/no leaves. It ends when a tree is perfect, or no better than chance. */
export declare function adaBoostTrees({ columns, weights, signalEvents }: TrainingMatrix, inputs: readonly TrainedInput[], settings: AdaBoostSettings): Generator<BoostedTree>;
