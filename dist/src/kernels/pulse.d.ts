import { KernelModule } from "./module.ts";
/** What the front end's buffers and lanes hold. */
export declare const PULSE_LIMITS: {
    /** Samples of a trace, and of a window. */
    readonly samples: 16384;
    /** Raw samples lie below this. */
    readonly counts: number;
    readonly segments: 2048;
    readonly baseline: 256;
    readonly filter: 32;
    /** `baseline * filter^2 * 2^adcBits` may not pass this, so that differences of filtered values fit 32 bits. */
    readonly span: number;
};
export interface PulseKernels {
    extremes(samples: number, length: number, mask: number): number;
    condition(...args: [samples: number, from: number, to: number, ...rest: number[]]): void;
    peak(filtered: number, from: number, to: number): number;
    lastBelow(filtered: number, from: number, to: number, threshold: number): number;
    segmentSums(window: number, samples: number, lengths: number, count: number, sums: number): number;
    gateSum(sums: number, from: number, to: number): number;
    kink(filtered: number, from: number, last: number, step: number): number;
}
/** The filter reads this many samples before a trace, which must be zeros, and fewer after it. */
export declare const TRACE_MARGIN: number;
export declare const ALL_BITS = 65535;
/**
 * With S the sum of the first `baseline` samples, d[k] = polarity * (baseline * x[k] - S), and 0 before the
 * trace. The filtered trace is d after two causal moving sums of `filter` samples.
 */
export interface Filtering {
    readonly polarity: 1 | -1;
    readonly baseline: number;
    readonly filter: number;
}
/** One trace after baseline subtraction and filtering, and the searches and sums over it. */
export declare class FilteredTrace {
    #private;
    length: number;
    lowest: number;
    highest: number;
    /** Where the kernels find `values`, `sums` and the segments' lengths. */
    readonly valuesAt: number;
    readonly sumsAt: number;
    readonly lengthsAt: number;
    constructor(module?: KernelModule<PulseKernels>);
    /** The filtered trace, in ADC counts times `baseline * filter^2`. */
    get values(): Int32Array;
    /** What `sumSegments` found. */
    get sums(): Float64Array;
    /** Takes in a trace and finds its lowest and highest raw sample. Of one that is too long, it takes the length alone. */
    load(samples: Uint16Array): void;
    /** The same for a trace that lies in the kernels' memory, with what the kernel `extremes` gave for it. */
    select(address: number, length: number, extremes: number): void;
    /** Makes `values` hold at least [from, to). Between two loads, `filtering` must stay the same. */
    filter({ polarity, baseline, filter }: Filtering, from?: number, to?: number): void;
    /** The first index of the largest value in [from, to), which must not be empty. */
    peak(from: number, to: number): number;
    /** The last index in [from, to) whose value is below `threshold`, or -1. */
    lastBelow(from: number, to: number, threshold: number): number;
    /** The largest of 0 and s[j] - max(s[j-1], 0), s being the differences on the grid from, from + step, ... <= last. */
    kink(filtering: Filtering, from: number, last: number, step: number): number;
    /**
     * Fills `sums` for neighbouring segments from `start`, and returns the window's largest magnitude. `values` then
     * holds the window and the sample after it. Before the trace the value is 0; after it the last value repeats.
     */
    sumSegments(filtering: Filtering, start: number, segments: readonly number[]): number;
    /** The total of `sums` [from, to). */
    gateSum(from: number, to: number): number;
}
