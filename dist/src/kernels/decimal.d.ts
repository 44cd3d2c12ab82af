/** Lines of comma-separated numbers, each as `String` gives it. The bytes are valid until the next call. */
export declare function decimalRows(columns: readonly ArrayLike<number>[]): Uint8Array;
