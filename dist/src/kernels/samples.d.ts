export declare const highestSample: (samples: Uint16Array) => number;
/** Clears the other bits of every sample. */
export declare function maskSamples(samples: Uint16Array, mask: number): void;
