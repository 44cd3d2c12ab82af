import { type Format } from "./format.ts";
/** `trunc` goes towards minus infinity. The others go to the nearest, and are named after where a tie goes. */
export type Rounding = "trunc" | keyof typeof TIE_GOES_UP;
export type Overflow = "wrap" | "saturate";
/** Given the whole number below a tie. */
declare const TIE_GOES_UP: {
    half_up: () => boolean;
    half_down: () => boolean;
    half_away: (below: bigint) => boolean;
    half_zero: (below: bigint) => boolean;
    half_even: (below: bigint) => boolean;
    half_odd: (below: bigint) => boolean;
};
/** raw × 2^-bits as a whole number. With negative `bits` nothing is lost. */
export declare function dropBits(raw: bigint, bits: number, rounding: Rounding): bigint;
/** The low `bits` bits, as two's complement if `signed`. */
export declare const lowBits: (raw: bigint, bits: number, signed?: boolean) => bigint;
/** Brings a raw integer into a format's range. */
export declare function confine(raw: bigint, format: Format, overflow: Overflow): bigint;
/** Rounds, then wraps or saturates: a value that rounds past the maximum overflows. Exact at any width. */
export declare const resize: (raw: bigint, from: Format, to: Format, rounding: Rounding, overflow: Overflow) => bigint;
/** value × 2^fraction, rounded from the double's exact value. */
export declare function fromNumber(value: number, fraction: number, rounding: Rounding): bigint;
/** raw × 2^-fraction as the nearest double. */
export declare const toNumber: (raw: bigint | number, fraction: number) => number;
export {};
