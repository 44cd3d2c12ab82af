/** Runs `work`, then frees the tables that it made. None of them may be used afterwards. */
export declare const withTables: <T>(work: () => T) => T;
/** A class number per row; `NO_CLASS` leaves a row out. */
export type Labels = Int8Array;
export declare const NO_CLASS = -1;
/** Pulse shapes, one to a row, in the kernels' memory. Make them inside `withTables`. */
export declare class ShapeTable {
    #private;
    readonly columns: number;
    readonly stride: number;
    readonly address: number;
    rows: number;
    constructor(capacity: number, columns: number);
    /** Row r starts at `r * stride`. The view is valid until the next table or kernel call. */
    get values(): Float32Array;
    row(row: number): Float32Array;
    push(shape: ArrayLike<number>): void;
    subset(rows: readonly number[]): ShapeTable;
    /** Each row's scalar product with `weights`. */
    project(weights: ArrayLike<number>): Float64Array;
    distancesFrom(centre: ArrayLike<number>): Float64Array;
    /** The weighted variance of each column about `centre` (eq. 7). */
    variances(centre: ArrayLike<number>, weights: Float64Array): number[];
    /**
     * One round of fuzzy c-means. Where `centres` is given, `memberships` (rows by clusters) is first updated from
     * them. Returns the centres of the memberships, and the largest change of a membership.
     */
    fuzzyRound(memberships: Float64Array, fuzziness: number, centres?: readonly (readonly number[])[]): {
        centres: number[][];
        change: number;
    };
}
export interface Moments {
    readonly count: number;
    readonly mean: number[];
    readonly covariance: number[][];
}
/** The mean and covariance of each class of a table's rows. A change of classes costs only the rows that move. */
export declare class ClassMoments {
    #private;
    constructor(table: ShapeTable, classes: number);
    /** Returns how many rows changed class. */
    assign(labels: Labels): number;
    of(label: number): Moments;
}
