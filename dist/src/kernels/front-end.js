// The part of the pulse chain that is exact integer arithmetic; its steps are in assembly/pulse/front-end.ts. The float
// reference and the emulator both run it, so they pick the same window; the VHDL is its independent check.
import { ENERGY_SAMPLES, LONGEST_FILTER, MOST_SAMPLES, MOST_SEGMENTS } from "./constants.js";
import { KernelModule } from "./module.js";
/** What the front end's buffers and lanes hold. */
export const PULSE_LIMITS = {
    /** Samples of a trace, and of a window. */
    samples: MOST_SAMPLES,
    segments: MOST_SEGMENTS,
    baseline: 256,
    filter: LONGEST_FILTER,
    /** `baseline * filter^2 * 2^adcBits` may not pass this, so that differences of filtered values fit 32 bits. */
    span: 2 ** 29,
};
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
/** Gives a module's front end its settings. `lengths` is its array of that name. */
function setUp(call, lengths, settings) {
    const { pileup, segments, longGate, shortGate } = settings;
    let window = 0;
    for (let segment = 0; segment < segments.length; segment++)
        window += lengths[segment] = segments[segment];
    call.configure(settings.polarity, settings.railLow, settings.railHigh, settings.minLength, settings.baseline, settings.filter, settings.fraction, settings.earliest, settings.latest, settings.before, settings.reach, settings.minEnergy, pileup.from, pileup.to, pileup.step, pileup.margin, pileup.shift, segments.length, window, longGate[0], longGate[1], shortGate[0], shortGate[1], Number(settings.normaliser === "peak"), settings.headroom);
}
const lengthsIn = (module) => module.view(Int32Array, module.call.LENGTHS.value, MOST_SEGMENTS);
export const configure = (module, settings) => setUp(module.call, lengthsIn(module), settings);
/** What the front end finds in a trace. One instance is reused: each `measure` overwrites the last. */
export class Measurement {
    /** The filtered trace; valid unless the trace is short, long or clipped. */
    levels;
    /** Each segment's; valid for `ok` and `distorted`. */
    sums;
    #call;
    #raw;
    #lengths;
    #found;
    constructor() {
        const module = new KernelModule("pulse");
        const { RAW, LEVELS, SUMS, FOUND } = (this.#call = module.call);
        this.#raw = module.view(Uint16Array, RAW.value, MOST_SAMPLES);
        this.#lengths = lengthsIn(module);
        this.#found = module.view(Float64Array, FOUND.value, 6);
        this.levels = module.view(Int32Array, LEVELS.value, MOST_SAMPLES);
        this.sums = module.view(Float64Array, SUMS.value, MOST_SEGMENTS);
    }
    measure(samples, settings) {
        setUp(this.#call, this.#lengths, settings);
        if (samples.length <= MOST_SAMPLES)
            this.#raw.set(samples);
        return STATUSES[this.#call.measureCopy(samples.length)];
    }
    get peak() {
        return this.#found[0];
    }
    /** The last sample before the peak that is below the fraction, or -1. */
    get crossing() {
        return this.#found[1];
    }
    /** 0 for a short, long or clipped trace; otherwise valid, and perhaps negative. */
    get energy() {
        return this.#found[2];
    }
    /** These three are 0 unless the status is `ok` or `distorted`. */
    get longGate() {
        return this.#found[3];
    }
    get shortGate() {
        return this.#found[4];
    }
    get normaliser() {
        return this.#found[5];
    }
    /** The largest rise of the slope after the constant-fraction point, which there must be. */
    kink() {
        return this.#call.kinkSize();
    }
}
/** Filtered units in one ADC count of `energy`. */
export const energyUnit = ({ baseline, filter }) => ENERGY_SAMPLES * baseline * filter * filter;
