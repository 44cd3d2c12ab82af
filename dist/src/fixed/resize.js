import { rawRange, widthOf } from "./format.js";
import { twoTo } from "./powers.js";
/** Given the whole number below a tie. */
const TIE_GOES_UP = {
    half_up: () => true,
    half_down: () => false,
    half_away: (below) => below >= 0n,
    half_zero: (below) => below < 0n,
    half_even: (below) => (below & 1n) === 1n,
    half_odd: (below) => (below & 1n) === 0n,
};
/** raw × 2^-bits as a whole number. With negative `bits` nothing is lost. */
export function dropBits(raw, bits, rounding) {
    const below = raw >> BigInt(bits);
    if (bits <= 0 || rounding === "trunc")
        return below;
    const dropped = BigInt.asUintN(bits, raw);
    const half = 1n << BigInt(bits - 1);
    return dropped > half || (dropped === half && TIE_GOES_UP[rounding](below)) ? below + 1n : below;
}
/** The low `bits` bits, as two's complement if `signed`. */
export const lowBits = (raw, bits, signed = false) => signed ? BigInt.asIntN(bits, raw) : BigInt.asUintN(bits, raw);
/** Brings a raw integer into a format's range. */
export function confine(raw, format, overflow) {
    if (overflow === "wrap")
        return lowBits(raw, widthOf(format), format.signed);
    const [least, greatest] = rawRange(format);
    return raw < least ? least : raw > greatest ? greatest : raw;
}
/** Rounds, then wraps or saturates: a value that rounds past the maximum overflows. Exact at any width. */
export const resize = (raw, from, to, rounding, overflow) => confine(dropBits(raw, from.fraction - to.fraction, rounding), to, overflow);
/** value × 2^fraction, rounded from the double's exact value. */
export function fromNumber(value, fraction, rounding) {
    if (!Number.isFinite(value))
        throw new RangeError(`${value} has no fixed-point form`);
    let shift = 0;
    let whole = value;
    for (; !Number.isInteger(whole); shift += 32)
        whole *= 2 ** 32;
    return dropBits(BigInt(whole), shift - fraction, rounding);
}
/** raw × 2^-fraction as the nearest double. */
export const toNumber = (raw, fraction) => Number(raw) * twoTo(-fraction);
