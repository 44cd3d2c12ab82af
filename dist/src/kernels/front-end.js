// The part of the pulse chain that is exact integer arithmetic. The float reference and the emulator both run it,
// so they pick the same window; the VHDL is its independent check.
import { FilteredTrace, PULSE_LIMITS } from "./pulse.js";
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
];
/** The constant fraction is a whole number of twentieths, which makes the paper's 0.2 exact. */
export const FRACTION_UNIT = 20;
/** The energy is the sum of the filtered samples this near the peak. */
export const ENERGY_REACH = 2;
export const ENERGY_SAMPLES = 2 * ENERGY_REACH + 1;
/** Clocks that the core spends on a round of the pile-up search, beyond one per sample. */
export const SEARCH_OVERHEAD = 32;
/** The operator `**` calls a general routine, which costs as much as the search for the peak. */
const POWERS_OF_TWO = Float64Array.from({ length: 64 }, (_, exponent) => 2 ** exponent);
const powerOfTwo = (exponent) => POWERS_OF_TWO[exponent];
/** What the front end finds in a trace. One instance is reused: each `measure` overwrites the last. */
export class Measurement {
    trace;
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
    tallest = true;
    constructor(trace = new FilteredTrace()) {
        this.trace = trace;
    }
    measure(samples, settings) {
        this.trace.load(samples);
        return this.measureLoaded(settings);
    }
    /** The same for the trace that `trace` holds. */
    measureLoaded(settings) {
        const { trace } = this;
        this.energy = this.longGate = this.shortGate = this.normaliser = 0;
        if (trace.length < settings.minLength)
            return "short";
        if (trace.length > PULSE_LIMITS.samples)
            return "long";
        if (this.isClipped(settings))
            return "clipped";
        const settled = this.time(settings);
        if (this.energy < settings.minEnergy)
            return "weak";
        if (!settled)
            return "pileup";
        if (this.crossing < 0 || this.crossing > settings.latest)
            return "mistimed";
        const { pileup, longGate, shortGate } = settings;
        const harmless = pileup.margin + Math.floor(this.energy / powerOfTwo(pileup.shift));
        if (this.kink(settings, harmless) > harmless)
            return "pileup";
        const largest = trace.sumSegments(settings, this.crossing - settings.before, settings.segments);
        this.longGate = trace.gateSum(longGate[0], longGate[1]);
        this.shortGate = trace.gateSum(shortGate[0], shortGate[1]);
        this.normaliser = settings.normaliser === "peak" ? this.energy : this.longGate;
        return this.normaliser > 0 && largest * powerOfTwo(settings.headroom) <= this.normaliser
            ? "ok"
            : "distorted";
    }
    isClipped({ railLow, railHigh }) {
        return this.trace.lowest <= railLow || this.trace.highest >= Math.min(railHigh, PULSE_LIMITS.counts);
    }
    /**
     * Constant-fraction timing of the loaded trace, with the paper's search for the first of several pulses; sets
     * `peak`, `crossing` and `energy`. The core has one clock per sample for this. False: the search would need more.
     */
    time(timing) {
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
            if (!settled)
                break;
            const previous = this.crossing;
            this.peak = trace.peak(Math.max(0, previous - before), previous + reach + 1);
            // The threshold can only have fallen, so the samples after the old point need no second look.
            this.crossing = this.#crossingBefore(Math.min(this.peak, previous + 1), fraction, earliest);
            if (previous - this.crossing <= before)
                break;
        }
        const { values, length } = trace;
        let energy = 0;
        for (let k = this.peak - ENERGY_REACH; k <= this.peak + ENERGY_REACH; k++) {
            if (k >= 0)
                energy += values[Math.min(k, length - 1)];
        }
        this.energy = energy;
        return settled;
    }
    /** The largest rise of the slope after the constant-fraction point. If it is `harmless` or less, any such value will do. */
    kink(watch, _harmless = 0) {
        const { from, to, step } = watch.pileup;
        const { trace, crossing } = this;
        return trace.kink(watch, crossing + from, Math.min(crossing + to, trace.length - 1), step);
    }
    /** The last k in [earliest, end) with 20 * y[k] < fraction * y[peak]. */
    #crossingBefore(end, fraction, earliest) {
        const threshold = Math.ceil((fraction * this.trace.values[this.peak]) / FRACTION_UNIT);
        return this.trace.lastBelow(earliest, end, threshold);
    }
}
/** Filtered units in one ADC count of `energy`. */
export const energyUnit = ({ baseline, filter }) => ENERGY_SAMPLES * baseline * filter * filter;
