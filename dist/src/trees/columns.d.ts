import { type ForestSum } from "../kernels/forest.ts";
import { type Ensemble, type Output } from "./ensemble.ts";
/** The value from which a cut sends events high. The cut that every number passes is given as -Infinity. */
type CutValue = (input: number, cut: number) => number;
/** An output as the kernel takes it. */
export declare const forestSum: ({ base, trees }: Output, valueOf?: CutValue) => ForestSum;
/** The float reference for many events at once: a column of scores for each output, equal to `scoresFor`'s. */
export declare function columnScorer(model: Ensemble): (columns: readonly Float64Array[], rows: number) => Float64Array[];
export {};
