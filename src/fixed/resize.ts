import { type Format, rawRange, widthOf } from "./format.ts";
import { twoTo } from "./powers.ts";

/** `trunc` goes towards minus infinity. The others go to the nearest, and are named after where a tie goes. */
export type Rounding = "trunc" | keyof typeof TIE_GOES_UP;

export type Overflow = "wrap" | "saturate";

/** Given the whole number below a tie. */
const TIE_GOES_UP = {
  half_up: () => true,
  half_down: () => false,
  half_away: (below: bigint) => below >= 0n,
  half_zero: (below: bigint) => below < 0n,
  half_even: (below: bigint) => (below & 1n) === 1n,
  half_odd: (below: bigint) => (below & 1n) === 0n,
};

/** raw × 2^-bits as a whole number. With negative `bits` nothing is lost. */
export function dropBits(raw: bigint, bits: number, rounding: Rounding): bigint {
  const below = raw >> BigInt(bits);
  if (bits <= 0 || rounding === "trunc") return below;
  const dropped = BigInt.asUintN(bits, raw);
  const half = 1n << BigInt(bits - 1);
  return dropped > half || (dropped === half && TIE_GOES_UP[rounding](below)) ? below + 1n : below;
}

/** The low `bits` bits, as two's complement if `signed`. */
export const lowBits = (raw: bigint, bits: number, signed = false): bigint =>
  signed ? BigInt.asIntN(bits, raw) : BigInt.asUintN(bits, raw);

/** Brings a raw integer into a format's range. */
export function confine(raw: bigint, format: Format, overflow: Overflow): bigint {
  if (overflow === "wrap") return lowBits(raw, widthOf(format), format.signed);
  const [least, greatest] = rawRange(format);
  return raw < least ? least : raw > greatest ? greatest : raw;
}

/** Rounds, then wraps or saturates: a value that rounds past the maximum overflows. Exact at any width. */
export const resize = (
  raw: bigint,
  from: Format,
  to: Format,
  rounding: Rounding,
  overflow: Overflow,
): bigint => confine(dropBits(raw, from.fraction - to.fraction, rounding), to, overflow);

/** value × 2^fraction, rounded from the double's exact value. */
export function fromNumber(value: number, fraction: number, rounding: Rounding): bigint {
  if (!Number.isFinite(value)) throw new RangeError(`${value} has no fixed-point form`);
  let shift = 0;
  let whole = value;
  for (; !Number.isInteger(whole); shift += 32) whole *= 2 ** 32;
  return dropBits(BigInt(whole), shift - fraction, rounding);
}

/** raw × 2^-fraction as the nearest double. */
export const toNumber = (raw: bigint | number, fraction: number): number => Number(raw) * twoTo(-fraction);
