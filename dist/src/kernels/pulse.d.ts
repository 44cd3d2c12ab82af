/** What the front end's buffers and 32-bit lanes hold. */
export declare const PULSE_LIMITS: {
    /** Samples of a trace, and of a window. */
    readonly samples: 16384;
    readonly segments: 2048;
    readonly baseline: 256;
    readonly filter: 32;
    /** `baseline * filter^2 * 2^adcBits` may not pass this, so that differences of filtered values fit 32 bits. */
    readonly span: number;
};
/** One trace after baseline subtraction and filtering, and the searches and sums over it. */
export declare class FilteredTrace {
    #private;
    length: number;
    lowest: number;
    highest: number;
    /** The filtered trace, in ADC counts times `baseline * filter^2`. */
    readonly values: Int32Array;
    /** What `sumSegments` found. */
    readonly sums: Float64Array;
    constructor();
    /** Takes in a trace and finds its lowest and highest raw sample, without filtering it. */
    extremes(samples: Uint16Array): {
        lowest: number;
        highest: number;
    };
    /**
     * With S the sum of the first `baseline` samples, d[k] = polarity * (baseline * x[k] - S), and 0 before the
     * trace. `values` becomes d after two causal moving sums of `filter` samples.
     */
    load(samples: Uint16Array, polarity: number, baseline: number, filter: number): void;
    /** The first index of the largest value in [from, to), which must not be empty. */
    peak(from: number, to: number): number;
    /** The last index in [from, to) whose value is below `threshold`, or -1. */
    lastBelow(from: number, to: number, threshold: number): number;
    /** The largest of 0 and s[j] - max(s[j-1], 0), s being the differences on the grid from, from + step, ... <= last. */
    kink(from: number, last: number, step: number): number;
    /**
     * Fills `sums` for neighbouring segments from `start`, and returns the window's largest magnitude.
     * Before the trace the value is 0; after it the last value repeats.
     */
    sumSegments(start: number, segments: readonly number[]): number;
}
