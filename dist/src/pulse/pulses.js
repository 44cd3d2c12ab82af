// The front end over one channel's traces. Calibration measures each trace under many settings, so what the whole
// trace was needed for, its timing and its kink, is remembered; after that only the window is filtered.
import { FRACTION_UNIT, Measurement } from "../kernels/front-end.js";
import { PULSE_LIMITS } from "../kernels/pulse.js";
import { loadedAnswer } from "./reference.js";
import { clamp } from "./statistics.js";
const UNKNOWN = 0;
/** Memory answers many requests at once no slower than one, so this many traces are fetched together. */
const BATCH = 16;
/** By trace, for one filter and fraction. It holds only pulses whose peak is the highest of their trace. */
class Timings {
    peaks;
    crossings;
    energies;
    phases;
    constructor(count) {
        this.peaks = new Int32Array(count);
        this.crossings = new Int32Array(count);
        this.energies = new Float64Array(count);
        this.phases = new Float64Array(count);
    }
}
/** By trace, for one timing and grid: the kink, and how far it was looked for. */
class Kinks {
    sizes;
    reaches;
    constructor(count) {
        this.sizes = new Int32Array(count);
        this.reaches = new Int32Array(count);
    }
}
function remembered(known, key, make) {
    if (!known.has(key))
        known.set(key, make());
    return known.get(key);
}
export class Pulses extends Measurement {
    traces;
    /** Where, from 0 to 1, the pulse passes the fraction between two samples. */
    phase = Number.NaN;
    #index = 0;
    #pass = { chosen: new Int32Array(), baseline: 0, from: 0, to: 0, watched: 0 };
    #timings = new Timings(0);
    #kinks = new Kinks(0);
    #allTimings = new Map();
    #allKinks = new Map();
    constructor(traces) {
        super(traces.selected);
        this.traces = traces;
    }
    /** Names the traces and the settings of the measurements that follow. They sum samples [from, to) about the crossing. */
    begin(chosen, { polarity, baseline, filter, fraction, pileup }, [from, to] = [0, 0]) {
        const { count } = this.traces;
        const key = [polarity, baseline, filter, fraction].join();
        this.#timings = remembered(this.#allTimings, key, () => new Timings(count));
        this.#kinks = remembered(this.#allKinks, [key, pileup.from, pileup.step].join(), () => new Kinks(count));
        this.#pass = { chosen, baseline, from: from - 2 * filter, to, watched: pileup.to };
    }
    /** Takes the chosen traces in order. */
    select(position) {
        if (position % BATCH === 0)
            this.#fetch(position);
        this.traces.select((this.#index = this.#pass.chosen[position]));
    }
    answers(datapath, chosen) {
        this.begin(chosen, datapath.frontEnd);
        return Array.from(chosen, (_, position) => {
            this.select(position);
            return loadedAnswer(datapath, this);
        });
    }
    time(timing) {
        const { peaks, crossings, energies, phases } = this.#timings;
        const index = this.#index;
        // Other limits give the same timing as long as it lies within them.
        if (peaks[index] !== UNKNOWN &&
            crossings[index] >= timing.earliest &&
            peaks[index] <= crossings[index] + timing.reach) {
            this.peak = peaks[index];
            this.crossing = crossings[index];
            this.energy = energies[index];
            this.phase = phases[index];
            return (this.tallest = true);
        }
        const settled = super.time(timing);
        const { crossing, peak } = this;
        if (crossing < 0)
            return settled;
        const { values } = this.trace;
        const missing = (timing.fraction / FRACTION_UNIT) * values[peak] - values[crossing];
        this.phase = clamp(missing / (values[crossing + 1] - values[crossing]) || 0, 0, 1);
        if (this.tallest) {
            peaks[index] = peak;
            crossings[index] = crossing;
            energies[index] = this.energy;
            phases[index] = this.phase;
        }
        return settled;
    }
    kink(watch, harmless = 0) {
        const { sizes, reaches } = this.#kinks;
        const index = this.#index;
        const { to } = watch.pileup;
        // A shorter look cannot find a larger kink.
        if (this.tallest && (reaches[index] === to || (reaches[index] > to && sizes[index] <= harmless)))
            return sizes[index];
        const size = super.kink(watch);
        if (this.tallest && to > reaches[index]) {
            sizes[index] = size;
            reaches[index] = to;
        }
        return size;
    }
    #fetch(first) {
        const { chosen, baseline, from, to, watched } = this.#pass;
        const { peaks, crossings } = this.#timings;
        for (let position = first; position < Math.min(first + BATCH, chosen.length); position++) {
            const trace = chosen[position];
            const known = peaks[trace] !== UNKNOWN && this.#kinks.reaches[trace] >= watched;
            this.traces.fetch(trace, 0, known ? baseline : PULSE_LIMITS.samples);
            if (known)
                this.traces.fetch(trace, crossings[trace] + from, crossings[trace] + to);
        }
    }
}
