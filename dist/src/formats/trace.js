/** The bits of a sample that count. */
export const maskOf = (adcBits = 16) => (1 << adcBits) - 1;
