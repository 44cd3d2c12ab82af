/**
 * A fixed-point format: value = raw × 2^-fraction. `integer` does not count the sign, and either count may be
 * negative. (true, I, F) is VHDL's `sfixed(I downto -F)`; (false, I, F) is `ufixed(I-1 downto -F)`.
 */
export interface Format {
    readonly signed: boolean;
    readonly integer: number;
    readonly fraction: number;
}
/** The format of a word of so many bits, the sign and the fraction's among them. */
export declare const formatOf: (signed: boolean, width: number, fraction?: number) => Format;
export declare const widthOf: (format: Format) => number;
/** The least and the greatest raw integer of a format. */
export declare function rawRange(format: Format): [least: bigint, greatest: bigint];
/** Bits that hold every whole number from 0 to `greatest`; at least one. */
export declare const unsignedBits: (greatest: number | bigint) => number;
/** Bits that hold every whole number from `least` to `greatest` in two's complement. */
export declare function signedBits(least: number | bigint, greatest: number | bigint): number;
/** Address bits for `count` places; 0 for a single one. */
export declare const indexBits: (count: number) => number;
/** The low `bits` bits of a whole number, read without a sign. Exact up to 53 bits. */
export declare function toUnsigned(value: number, bits: number): number;
/** The low `bits` bits of a whole number, read as two's complement. Exact up to 53 bits. */
export declare function toSigned(value: number, bits: number): number;
