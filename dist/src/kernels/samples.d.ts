export declare const highestSample: (samples: Uint16Array) => number;
/** Clears the other bits of every sample. */
export declare function maskSamples(samples: Uint16Array, mask: number): void;
export interface SampleSummary {
    readonly least: number;
    readonly greatest: number;
    /** Not finite if a sample is not. */
    readonly sum: number;
    readonly count: number;
    readonly whole: boolean;
}
export declare function summarise(samples: ArrayLike<number>): SampleSummary;
/** Fills `target` with floor(sample * scale + offset), kept within 0 to `top`, and summarises the samples. */
export declare function toCounts(samples: ArrayLike<number>, scale: number, offset: number, top: number, target: Uint16Array): SampleSummary;
