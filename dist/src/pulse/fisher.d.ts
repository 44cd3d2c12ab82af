import type { Moments, ShapeTable } from "../kernels/cluster.ts";
import type { ScaledDiscriminant } from "./datapath.ts";
/** Eq. 10: the scale and offset that put one prototype at 0 and the other at 1. */
export declare function between(weights: readonly number[], zero: readonly number[], one: readonly number[]): ScaledDiscriminant;
/** Eq. 9 and 10 for every row. */
export declare function amplitudesOf(table: ShapeTable, { weights, scale, offset }: ScaledDiscriminant): Float64Array;
/**
 * Fisher's discriminant: eq. 8 with the full covariance. `shrinkage` moves the covariance towards its diagonal, and
 * `balance` is the share of the second class in it.
 */
export declare function fisher(zero: Moments, one: Moments, shrinkage: number, balance?: number): ScaledDiscriminant;
/** Fisher's weights minimise the sum of two variances; the figure of merit has the sum of two widths. */
export declare function bestMerit(zero: Moments, one: Moments, shrinkage: number): ScaledDiscriminant;
