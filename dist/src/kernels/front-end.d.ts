import { FilteredTrace, type Filtering } from "./pulse.ts";
/** Why a trace has no answer. Where several hold, the first counts. The position is the core's status code. */
export declare const STATUSES: readonly ["ok", "disabled", "short", "long", "clipped", "weak", "pileup", "mistimed", "distorted", "outlier", "ambiguous"];
export type Status = (typeof STATUSES)[number];
/** The constant fraction is a whole number of twentieths, which makes the paper's 0.2 exact. */
export declare const FRACTION_UNIT = 20;
/** The energy is the sum of the filtered samples this near the peak. */
export declare const ENERGY_REACH = 2;
export declare const ENERGY_SAMPLES: number;
/** Clocks that the core spends on a round of the pile-up search, beyond one per sample. */
export declare const SEARCH_OVERHEAD = 32;
/** Segments [from, to) of the window. */
export type Gate = readonly [from: number, to: number];
/** One channel's integer settings. Positions count samples; levels are in filtered units. */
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
export type Timing = Filtering & Pick<FrontEnd, "fraction" | "earliest" | "before" | "reach">;
export type Watch = Filtering & Pick<FrontEnd, "pileup">;
/** What the front end finds in a trace. One instance is reused: each `measure` overwrites the last. */
export declare class Measurement {
    #private;
    readonly trace: FilteredTrace;
    peak: number;
    /** The last sample before the peak that is below the fraction, or -1. */
    crossing: number;
    /** 0 for a short, long or clipped trace; otherwise valid, and perhaps negative. */
    energy: number;
    /** These three, and `trace.sums`, are valid for `ok` and `distorted`; the three are otherwise 0. */
    longGate: number;
    shortGate: number;
    normaliser: number;
    /** Whether `peak` is that of the whole trace, so that the search took one round. */
    protected tallest: boolean;
    constructor(trace?: FilteredTrace);
    measure(samples: Uint16Array, settings: FrontEnd): Status;
    /** The same for the trace that `trace` holds. */
    measureLoaded(settings: FrontEnd): Status;
    isClipped({ railLow, railHigh }: Pick<FrontEnd, "railLow" | "railHigh">): boolean;
    /**
     * Constant-fraction timing of the loaded trace, with the paper's search for the first of several pulses; sets
     * `peak`, `crossing` and `energy`. The core has one clock per sample for this. False: the search would need more.
     */
    time(timing: Timing): boolean;
    /** The largest rise of the slope after the constant-fraction point. If it is `harmless` or less, any such value will do. */
    kink(watch: Watch, _harmless?: number): number;
}
/** Filtered units in one ADC count of `energy`. */
export declare const energyUnit: ({ baseline, filter }: Pick<FrontEnd, "baseline" | "filter">) => number;
