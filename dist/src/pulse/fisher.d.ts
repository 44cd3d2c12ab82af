import type { Moments } from "../kernels/moments.ts";
import type { ShapeTable } from "../kernels/table.ts";
/** amplitude = offset + scale * (weights . row) */
export interface Projection {
    readonly weights: Float64Array;
    readonly scale: number;
    readonly offset: number;
}
/** Eq. 10: the scale and offset that put one prototype at 0 and the other at 1. */
export declare function between(weights: Float64Array, zero: Float64Array, one: Float64Array): Projection;
/** Eq. 9 and 10 for every row. */
export declare const amplitudesOf: (table: ShapeTable, { weights, scale, offset }: Projection) => Float64Array;
/**
 * Fisher's discriminant: eq. 8 with the full covariance. `shrinkage` moves the covariance towards its diagonal, and
 * `balance` is the share of the second class in it.
 */
export declare function fisher(zero: Moments, one: Moments, shrinkage: number, balance?: number): Projection;
/** Fisher's weights minimise the sum of two variances; the figure of merit has the sum of two widths. */
export declare function bestMerit(zero: Moments, one: Moments, shrinkage: number): Projection;
