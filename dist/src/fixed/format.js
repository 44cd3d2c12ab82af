import { twoTo } from "./powers.js";
/** The format of a word of so many bits, the sign and the fraction's among them. */
export const formatOf = (signed, width, fraction = 0) => ({
    signed,
    integer: width - Number(signed) - fraction,
    fraction,
});
export const widthOf = (format) => Number(format.signed) + format.integer + format.fraction;
/** The least and the greatest raw integer of a format. */
export function rawRange(format) {
    const limit = 1n << BigInt(format.integer + format.fraction);
    return [format.signed ? -limit : 0n, limit - 1n];
}
/** Bits that hold every whole number from 0 to `greatest`; at least one. */
export const unsignedBits = (greatest) => BigInt(greatest).toString(2).length;
/** Bits that hold every whole number from `least` to `greatest` in two's complement. */
export function signedBits(least, greatest) {
    const magnitudeBits = (value) => (value > 0n ? unsignedBits(value) : 0);
    return 1 + Math.max(magnitudeBits(~BigInt(least)), magnitudeBits(BigInt(greatest)));
}
/** Address bits for `count` places; 0 for a single one. */
export const indexBits = (count) => (count > 1 ? unsignedBits(count - 1) : 0);
/** The low `bits` bits of a whole number, read without a sign. Exact up to 53 bits. */
export function toUnsigned(value, bits) {
    const modulus = twoTo(bits);
    return value - Math.floor(value / modulus) * modulus;
}
/** The low `bits` bits of a whole number, read as two's complement. Exact up to 53 bits. */
export function toSigned(value, bits) {
    const low = toUnsigned(value, bits);
    return 2 * low >= twoTo(bits) ? low - twoTo(bits) : low;
}
