/** Data that holds no typed array. */
export type Plain<T> = T extends ArrayBufferView ? never : T extends object ? {
    [Key in keyof T]: Plain<T[Key]>;
} : T;
/** Runs `work`, then frees the arrays that this module made for it. */
export declare function withScratch<T>(work: () => T & Plain<T>): T;
/** Frees the arrays of `work` at once if it finds nothing. */
export declare function attempt<T>(work: () => T | undefined): T | undefined;
export declare function zeros(length: number): Float64Array;
export declare function zeroIntegers(length: number): Int32Array;
export declare function copyOf(values: ArrayLike<number>): Float64Array;
/** As an array's own `map`. */
export declare function mapped<T>(values: ArrayLike<T>, change: (value: T, k: number) => number): Float64Array;
