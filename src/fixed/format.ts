import { twoTo } from "./powers.ts";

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
export const formatOf = (signed: boolean, width: number, fraction = 0): Format => ({
  signed,
  integer: width - Number(signed) - fraction,
  fraction,
});

export const widthOf = (format: Format): number => Number(format.signed) + format.integer + format.fraction;

/** The least and the greatest raw integer of a format. */
export function rawRange(format: Format): [least: bigint, greatest: bigint] {
  const limit = 1n << BigInt(format.integer + format.fraction);
  return [format.signed ? -limit : 0n, limit - 1n];
}

/** Bits that hold every whole number from 0 to `greatest`; at least one. */
export const unsignedBits = (greatest: number | bigint): number => BigInt(greatest).toString(2).length;

/** Bits that hold every whole number from `least` to `greatest` in two's complement. */
export function signedBits(least: number | bigint, greatest: number | bigint): number {
  const magnitudeBits = (value: bigint) => (value > 0n ? unsignedBits(value) : 0);
  return 1 + Math.max(magnitudeBits(~BigInt(least)), magnitudeBits(BigInt(greatest)));
}

/** Address bits for `count` places; 0 for a single one. */
export const indexBits = (count: number): number => (count > 1 ? unsignedBits(count - 1) : 0);

/** The low `bits` bits of a whole number, read without a sign. Exact up to 53 bits. */
export function toUnsigned(value: number, bits: number): number {
  const modulus = twoTo(bits);
  return value - Math.floor(value / modulus) * modulus;
}

/** The low `bits` bits of a whole number, read as two's complement. Exact up to 53 bits. */
export function toSigned(value: number, bits: number): number {
  const low = toUnsigned(value, bits);
  return 2 * low >= twoTo(bits) ? low - twoTo(bits) : low;
}
