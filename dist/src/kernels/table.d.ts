/** Positions in a table or a set of traces. */
export type Rows = Int32Array;
/** A class number per row; `NO_CLASS` leaves a row out. */
export type Labels = Int8Array;
export declare const NO_CLASS = -1;
/** The kernels take this many columns at a time, and this many rows. */
export declare const LANES = 4;
export declare const padded: (count: number) => number;
/** Pulse shapes as float32 rows in the workspace. Make them inside `withTables`. */
export declare class ShapeTable {
    readonly columns: number;
    readonly stride: number;
    readonly address: number;
    rows: number;
    constructor(capacity: number, columns: number, address?: number);
    static ofColumn(values: Float64Array): ShapeTable;
    addressOf(row: number): number;
    /** The view is valid until the next table or kernel call. */
    row(row: number): Float32Array;
    push(shape: ArrayLike<number>): void;
    /** Rows [from, to), in the same memory. */
    part(from: number, to: number): ShapeTable;
    subset(rows: Rows): ShapeTable;
    /** `offset + scale *` each row's scalar product with `weights`. */
    project(weights: Float64Array, scale?: number, offset?: number): Float64Array;
    distancesFrom(centre: Float64Array): Float64Array;
    /** Each column's sum of weight * (row - centre)^power. */
    columnSums(weights: Float64Array, centre?: Float64Array, power?: 1 | 2): Float64Array;
    /** The sum of weight * row * row', square and line by line. */
    outerProducts(weights: Float64Array): Float64Array;
    /** Fills `squares` with each row's squared Mahalanobis distance from 0. Gives the logarithm of the determinant. */
    mahalanobis(covariance: Float64Array, squares: Float64Array): number;
    /** The normal equations of a curve through the rows; see assembly/calibration/curves.ts. */
    knotSums(places: Float64Array, weights: Float64Array, knots: number): {
        sums: Float64Array<ArrayBufferLike>[];
        products: Float64Array<ArrayBufferLike>;
    };
    /** Each row less a curve, which has one line for each knot. */
    residuals(places: Float64Array, curve: readonly Float64Array[]): ShapeTable;
    /** Takes its factor times `line` from each row. */
    subtract(factors: Float64Array, line: Float64Array): void;
    /** NaN without rows. */
    columnMedians(rows: Rows): Float64Array;
}
