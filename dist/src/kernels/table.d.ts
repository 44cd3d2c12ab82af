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
    constructor(capacity: number, columns: number);
    addressOf(row: number): number;
    /** The view is valid until the next table or kernel call. */
    row(row: number): Float32Array;
    push(shape: ArrayLike<number>): void;
    subset(rows: Rows): ShapeTable;
    /** `offset + scale *` each row's scalar product with `weights`. */
    project(weights: Float64Array, scale?: number, offset?: number): Float64Array;
    distancesFrom(centre: Float64Array): Float64Array;
    /** Each column's sum of weight * (row - centre)^power. */
    columnSums(weights: Float64Array, centre?: Float64Array, power?: 1 | 2): Float64Array;
    /** NaN without rows. */
    columnMedians(rows: Rows): Float64Array;
}
