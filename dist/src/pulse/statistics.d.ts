export declare const clamp: (value: number, low: number, high: number) => number;
/** Interpolated; NaN where there are no values. */
export declare function quantiles(values: Float64Array, shares: readonly number[]): Float64Array;
export declare const median: (values: Float64Array) => number;
/** Of values that scatter about 0, from their median size, which a few wild ones cannot move. */
export declare const robustSigma: (values: Float64Array) => number;
/** Counts in `bins` equal parts of [from, to). */
export declare function histogram(values: Float64Array, from: number, to: number, bins: number): Int32Array;
export declare function dot(a: Float64Array, b: Float64Array): number;
export declare function total(values: Float64Array): number;
/** `a + factor * b` */
export declare function plus(a: Float64Array, factor: number, b: Float64Array): Float64Array;
export declare const sumOfLines: (lines: readonly Float64Array[]) => Float64Array;
export declare const difference: (a: Float64Array, b: Float64Array) => Float64Array;
export declare function scaled(values: Float64Array, factor: number): Float64Array;
export declare function product(a: Float64Array, b: Float64Array): Float64Array;
export declare function quotient(a: Float64Array, b: Float64Array): Float64Array;
/** The vector that a positive definite matrix turns into `vector`. */
export declare function solve(matrix: Float64Array, vector: Float64Array): Float64Array;
/** The Kolmogorov-Smirnov distance of two samples. */
export declare function kolmogorovDistance(a: Float64Array, b: Float64Array): number;
export declare const filled: (length: number, value: number) => Float64Array;
/** A square matrix, given line by line, times a vector. */
export declare function times(matrix: Float64Array, vector: Float64Array): Float64Array;
/** To `digits` significant digits, and at most 22 decimals. */
export declare function toDigits(value: number, digits: number): number;
export declare function allRounded(values: Float64Array, digits: number): number[];
