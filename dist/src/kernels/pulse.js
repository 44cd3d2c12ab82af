import { KernelModule } from "./module.js";
/** What the front end's buffers and 32-bit lanes hold. */
export const PULSE_LIMITS = {
    /** Samples of a trace, and of a window. */
    samples: 16384,
    segments: 2048,
    baseline: 256,
    filter: 32,
    /** `baseline * filter^2 * 2^adcBits` may not pass this, so that differences of filtered values fit 32 bits. */
    span: 2 ** 29,
};
const PAD = 8;
/** One trace after baseline subtraction and filtering, and the searches and sums over it. */
export class FilteredTrace {
    length = 0;
    lowest = 0;
    highest = 0;
    /** The filtered trace, in ADC counts times `baseline * filter^2`. */
    values;
    /** What `sumSegments` found. */
    sums;
    #call;
    #samples;
    #lengths;
    #centred;
    #filtered;
    #segments = [];
    #window = 0;
    constructor() {
        const { samples, segments, filter } = PULSE_LIMITS;
        const module = new KernelModule("pulse");
        this.#call = module.call;
        const raw = module.allocate(2 * (samples + PAD));
        const lengths = module.allocate(4 * segments);
        const sums = module.allocate(8 * segments);
        this.#centred = module.allocate(4 * (2 * filter + samples + PAD)) + 4 * 2 * filter;
        // Zeros before the trace and room after it let a window overhang either end.
        this.#filtered = module.allocate(4 * (3 * samples + PAD)) + 4 * samples;
        this.#samples = module.view(Uint16Array, raw, samples);
        this.#lengths = module.view(Int32Array, lengths, segments);
        this.sums = module.view(Float64Array, sums, segments);
        this.values = module.view(Int32Array, this.#filtered, 2 * samples);
    }
    /** Takes in a trace and finds its lowest and highest raw sample, without filtering it. */
    extremes(samples) {
        this.#samples.set(samples);
        this.length = samples.length;
        const both = this.#call.extremes(this.#samples.byteOffset, this.length);
        this.lowest = both & 0xffff;
        this.highest = both >>> 16;
        return { lowest: this.lowest, highest: this.highest };
    }
    /**
     * With S the sum of the first `baseline` samples, d[k] = polarity * (baseline * x[k] - S), and 0 before the
     * trace. `values` becomes d after two causal moving sums of `filter` samples.
     */
    load(samples, polarity, baseline, filter) {
        this.extremes(samples);
        const raw = this.#samples.byteOffset;
        this.#call.condition(raw, this.length, polarity, baseline, filter, this.#centred, this.#filtered);
    }
    /** The first index of the largest value in [from, to), which must not be empty. */
    peak(from, to) {
        return this.#call.peak(this.#filtered, from, to);
    }
    /** The last index in [from, to) whose value is below `threshold`, or -1. */
    lastBelow(from, to, threshold) {
        return this.#call.lastBelow(this.#filtered, from, to, threshold);
    }
    /** The largest of 0 and s[j] - max(s[j-1], 0), s being the differences on the grid from, from + step, ... <= last. */
    kink(from, last, step) {
        return this.#call.kink(this.#filtered, from, last, step);
    }
    /**
     * Fills `sums` for neighbouring segments from `start`, and returns the window's largest magnitude.
     * Before the trace the value is 0; after it the last value repeats.
     */
    sumSegments(start, segments) {
        if (segments !== this.#segments) {
            this.#lengths.set(segments);
            this.#segments = segments;
            this.#window = segments.reduce((total, length) => total + length, 0);
        }
        const end = start + this.#window;
        if (end > this.length)
            this.values.fill(this.values[this.length - 1], this.length, end);
        const window = this.#filtered + 4 * start;
        return this.#call.segmentSums(window, this.#lengths.byteOffset, segments.length, this.sums.byteOffset);
    }
}
