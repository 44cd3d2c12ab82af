import { KernelModule } from "./module.ts";
/** What the front end's buffers and lanes hold. */
export declare const PULSE_LIMITS: {
    /** Samples of a trace, and of a window. */
    readonly samples: 16384;
    readonly segments: 2048;
    readonly baseline: 256;
    readonly filter: 32;
    /** `baseline * filter^2 * 2^adcBits` may not pass this, so that differences of filtered values fit 32 bits. */
    readonly span: number;
};
/** Why a trace has no answer. Where several hold, the first counts. The position is the core's status code. */
export declare const STATUSES: readonly ["ok", "disabled", "short", "long", "clipped", "weak", "pileup", "mistimed", "distorted", "outlier", "ambiguous"];
export type Status = (typeof STATUSES)[number];
/** Segments [from, to) of the window. */
export type Gate = readonly [from: number, to: number];
/**
 * One channel's integer settings. Positions count samples; levels are in filtered units. With S the sum of the first
 * `baseline` samples, d[k] = polarity * (baseline * x[k] - S), and 0 before the trace. The levels are d after two causal
 * moving sums of `filter` samples.
 */
export interface FrontEnd {
    readonly polarity: 1 | -1;
    /** Raw samples at or past these are clipped. */
    readonly railLow: number;
    readonly railHigh: number;
    /** At least `baseline`. */
    readonly minLength: number;
    /** Samples at the start of the trace that give the baseline. */
    readonly baseline: number;
    /** Length of each of the two moving sums. */
    readonly filter: number;
    /** 1 to 19 twentieths of the peak. */
    readonly fraction: number;
    /** The accepted range of the constant-fraction point, ends included. */
    readonly earliest: number;
    readonly latest: number;
    /** The window, and a repeated peak search, start this far before the constant-fraction point. */
    readonly before: number;
    /** A peak further than this after the constant-fraction point belongs to a later pulse. */
    readonly reach: number;
    /** At least 1. */
    readonly minEnergy: number;
    /**
     * A second pulse is a rise of the slope by more than `margin + (energy >> shift)`, looked for on the grid
     * `from`, `from + step`, ... up to `to` or the trace's end. 0 <= from; both count from the constant-fraction point.
     */
    readonly pileup: {
        readonly from: number;
        readonly to: number;
        readonly step: number;
        readonly margin: number;
        readonly shift: number;
    };
    /** The window, as the lengths of runs of samples that share a weight. */
    readonly segments: readonly number[];
    /** Both gates' sums are outputs. The long one can be the normaliser. */
    readonly longGate: Gate;
    readonly shortGate: Gate;
    readonly normaliser: "peak" | "gate";
    /** An answer needs a positive normaliser of at least `|sample| * 2^headroom` all through the window. The error bound rests on it. */
    readonly headroom: number;
}
export interface FrontEndKernels {
    readonly LENGTHS: WebAssembly.Global;
    configure(...settings: number[]): void;
}
export declare const configure: (module: KernelModule<FrontEndKernels>, settings: FrontEnd) => void;
/** What the front end finds in a trace. One instance is reused: each `measure` overwrites the last. */
export declare class Measurement {
    #private;
    /** The filtered trace; valid unless the trace is short, long or clipped. */
    readonly levels: Int32Array;
    /** Each segment's; valid for `ok` and `distorted`. */
    readonly sums: Float64Array;
    constructor();
    measure(samples: Uint16Array, settings: FrontEnd): Status;
    get peak(): number;
    /** The last sample before the peak that is below the fraction, or -1. */
    get crossing(): number;
    /** 0 for a short, long or clipped trace; otherwise valid, and perhaps negative. */
    get energy(): number;
    /** These three are 0 unless the status is `ok` or `distorted`. */
    get longGate(): number;
    get shortGate(): number;
    get normaliser(): number;
    /** The largest rise of the slope after the constant-fraction point, which there must be. */
    kink(): number;
}
/** Filtered units in one ADC count of `energy`. */
export declare const energyUnit: ({ baseline, filter }: Pick<FrontEnd, "baseline" | "filter">) => number;
