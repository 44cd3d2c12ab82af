export declare const clamp: (value: number, low: number, high: number) => number;
/** Interpolated; NaN where there are no values. */
export declare function quantiles(values: ArrayLike<number>, shares: number[]): number[];
export declare const median: (values: ArrayLike<number>) => number;
export declare function dot(a: ArrayLike<number>, b: ArrayLike<number>): number;
/** The positions 0 to `length - 1` that pass `test`. */
export declare function where(length: number, test: (index: number) => boolean): number[];
export declare const pick: <T>(values: ArrayLike<T>, indexes: readonly number[]) => T[];
/** The same into a typed array, where no number is boxed on the way. */
export declare function pickNumbers(values: ArrayLike<number>, indexes: readonly number[]): Float64Array;
export declare function total(values: ArrayLike<number>): number;
/** At most `most` of the items, evenly spread, so that a file sorted by class keeps its proportions. */
export declare function thin<T>(items: readonly T[], most: number): readonly T[];
/** Eq. 5 from the plain means and standard deviations of two classes. Wild scores count as -1 or 2. */
export declare function separation(scores: ArrayLike<number>, labels: ArrayLike<number>, lower?: number, higher?: number): number;
export declare const rounded: (value: number, digits: number) => number;
