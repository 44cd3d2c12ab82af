/** The operator `**` calls a general routine, which is slow for every trace and register. */
const POWERS_OF_TWO = Float64Array.from({ length: 129 }, (_, k) => 2 ** (k - 64));
export const twoTo = (exponent) => POWERS_OF_TWO[exponent + 64] ?? 2 ** exponent;
