import type { TrainingMatrix } from "./events.ts";
import type { BoostedTree } from "./model.ts";
export interface GradientSettings {
    readonly depth: number;
    readonly learningRate: number;
    /** The most bins of an input. */
    readonly bins: number;
}
/** Newton boosting of the logistic loss on binned inputs. It ends when a tree finds no split. */
export declare function gradientTrees(matrix: TrainingMatrix, settings: GradientSettings): Generator<BoostedTree>;
