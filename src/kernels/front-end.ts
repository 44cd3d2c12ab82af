// The part of the pulse chain that is exact integer arithmetic. The float reference and the emulator both run it,
// so they pick the same window; the VHDL is its independent check.
import { FilteredTrace, PULSE_LIMITS, type Filtering } from "./pulse.ts";

/** Why a trace has no answer. Where several hold, the first counts. The position is the core's status code. */
export const STATUSES = [
  "ok",
  "disabled", // the channel has no calibration
  "short", // fewer samples than `minLength`
  "long", // more samples than the core holds
  "clipped", // a sample on or past a rail
  "weak", // energy below `minEnergy`
  "pileup", // a second pulse
  "mistimed", // no constant-fraction point within [earliest, latest]
  "distorted", // a sample of the window too large for the normaliser
  "outlier", // an amplitude outside its band's limits
  "ambiguous", // no species wins all its pairs
] as const;
export type Status = (typeof STATUSES)[number];

/** The constant fraction is a whole number of twentieths, which makes the paper's 0.2 exact. */
export const FRACTION_UNIT = 20;

/** The energy is the sum of the filtered samples this near the peak. */
export const ENERGY_REACH = 2;
export const ENERGY_SAMPLES = 2 * ENERGY_REACH + 1;

/** Clocks that the core spends on a round of the pile-up search, beyond one per sample. */
export const SEARCH_OVERHEAD = 32;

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

/** The operator `**` calls a general routine, which costs as much as the search for the peak. */
const POWERS_OF_TWO = Float64Array.from({ length: 64 }, (_, exponent) => 2 ** exponent);
const powerOfTwo = (exponent: number) => POWERS_OF_TWO[exponent];

/** What the front end finds in a trace. One instance is reused: each `measure` overwrites the last. */
export class Measurement {
  readonly trace: FilteredTrace;
  peak = 0;
  /** The last sample before the peak that is below the fraction, or -1. */
  crossing = 0;
  /** 0 for a short, long or clipped trace; otherwise valid, and perhaps negative. */
  energy = Number.NaN;
  /** These three, and `trace.sums`, are valid for `ok` and `distorted`; the three are otherwise 0. */
  longGate = Number.NaN;
  shortGate = Number.NaN;
  normaliser = Number.NaN;
  /** Whether `peak` is that of the whole trace, so that the search took one round. */
  protected tallest = true;

  constructor(trace = new FilteredTrace()) {
    this.trace = trace;
  }

  measure(samples: Uint16Array, settings: FrontEnd): Status {
    this.trace.load(samples);
    return this.measureLoaded(settings);
  }

  /** The same for the trace that `trace` holds. */
  measureLoaded(settings: FrontEnd): Status {
    const { trace } = this;
    this.energy = this.longGate = this.shortGate = this.normaliser = 0;
    if (trace.length < settings.minLength) return "short";
    if (trace.length > PULSE_LIMITS.samples) return "long";
    if (this.isClipped(settings)) return "clipped";

    const settled = this.time(settings);
    if (this.energy < settings.minEnergy) return "weak";
    if (!settled) return "pileup";
    if (this.crossing < 0 || this.crossing > settings.latest) return "mistimed";

    const { pileup, longGate, shortGate } = settings;
    const harmless = pileup.margin + Math.floor(this.energy / powerOfTwo(pileup.shift));
    if (this.kink(settings, harmless) > harmless) return "pileup";

    const largest = trace.sumSegments(settings, this.crossing - settings.before, settings.segments);
    this.longGate = trace.gateSum(longGate[0], longGate[1]);
    this.shortGate = trace.gateSum(shortGate[0], shortGate[1]);
    this.normaliser = settings.normaliser === "peak" ? this.energy : this.longGate;
    return this.normaliser > 0 && largest * powerOfTwo(settings.headroom) <= this.normaliser
      ? "ok"
      : "distorted";
  }

  isClipped({ railLow, railHigh }: Pick<FrontEnd, "railLow" | "railHigh">): boolean {
    return this.trace.lowest <= railLow || this.trace.highest >= Math.min(railHigh, PULSE_LIMITS.counts);
  }

  /**
   * Constant-fraction timing of the loaded trace, with the paper's search for the first of several pulses; sets
   * `peak`, `crossing` and `energy`. The core has one clock per sample for this. False: the search would need more.
   */
  time(timing: Timing): boolean {
    const { fraction, earliest, before, reach } = timing;
    const { trace } = this;
    trace.filter(timing);
    this.peak = trace.peak(0, trace.length);
    this.crossing = this.#crossingBefore(this.peak, fraction, earliest);
    let clocks = this.peak - earliest;
    let settled = (this.tallest = true);
    while (this.crossing >= 0 && this.peak > this.crossing + reach) {
      this.tallest = false;
      clocks += before + reach + SEARCH_OVERHEAD;
      settled = clocks <= trace.length;
      if (!settled) break;
      const previous = this.crossing;
      this.peak = trace.peak(Math.max(0, previous - before), previous + reach + 1);
      // The threshold can only have fallen, so the samples after the old point need no second look.
      this.crossing = this.#crossingBefore(Math.min(this.peak, previous + 1), fraction, earliest);
      if (previous - this.crossing <= before) break;
    }
    const { values, length } = trace;
    let energy = 0;
    for (let k = this.peak - ENERGY_REACH; k <= this.peak + ENERGY_REACH; k++) {
      if (k >= 0) energy += values[Math.min(k, length - 1)];
    }
    this.energy = energy;
    return settled;
  }

  /** The largest rise of the slope after the constant-fraction point. If it is `harmless` or less, any such value will do. */
  kink(watch: Watch, _harmless = 0): number {
    const { from, to, step } = watch.pileup;
    const { trace, crossing } = this;
    return trace.kink(watch, crossing + from, Math.min(crossing + to, trace.length - 1), step);
  }

  /** The last k in [earliest, end) with 20 * y[k] < fraction * y[peak]. */
  #crossingBefore(end: number, fraction: number, earliest: number): number {
    const threshold = Math.ceil((fraction * this.trace.values[this.peak]) / FRACTION_UNIT);
    return this.trace.lastBelow(earliest, end, threshold);
  }
}

/** Filtered units in one ADC count of `energy`. */
export const energyUnit = ({ baseline, filter }: Pick<FrontEnd, "baseline" | "filter">): number =>
  ENERGY_SAMPLES * baseline * filter * filter;
