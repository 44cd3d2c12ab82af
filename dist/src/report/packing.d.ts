/** A copy of plain data, as exact as a plot needs: long lists to 1/65535 of their range, counts exactly. */
export declare function pack(value: unknown): unknown;
/** For `JSON.parse`'s reviver: a packed list becomes its numbers, and all else stays. */
export declare function unpack(value: unknown): unknown;
