import { KernelModule } from "./module.js";
/** What the front end's buffers and lanes hold. */
export const PULSE_LIMITS = {
    /** Samples of a trace, and of a window. */
    samples: 16384,
    /** Raw samples lie below this. */
    counts: 2 ** 14,
    segments: 2048,
    baseline: 256,
    filter: 32,
    /** `baseline * filter^2 * 2^adcBits` may not pass this, so that differences of filtered values fit 32 bits. */
    span: 2 ** 29,
};
/** The filter reads this many samples before a trace, which must be zeros, and fewer after it. */
export const TRACE_MARGIN = 2 * PULSE_LIMITS.filter;
export const ALL_BITS = 0xffff;
/** One trace after baseline subtraction and filtering, and the searches and sums over it. */
export class FilteredTrace {
    length = 0;
    lowest = 0;
    highest = 0;
    /** Where the kernels find `values`, `sums` and the segments' lengths. */
    valuesAt;
    sumsAt;
    lengthsAt;
    #module;
    #call;
    #copyAt;
    #samplesAt = 0;
    #whole = false;
    #copy = new Uint16Array();
    #values = new Int32Array();
    #sums = new Float64Array();
    #segments = [];
    #window = 0;
    constructor(module = new KernelModule("pulse")) {
        const { samples, segments } = PULSE_LIMITS;
        this.#module = module;
        this.#call = module.call;
        this.#copyAt = module.allocate(2 * (samples + 2 * TRACE_MARGIN)) + 2 * TRACE_MARGIN;
        this.lengthsAt = module.reserve(4 * segments);
        this.sumsAt = module.allocate(8 * segments);
        // Zeros before the trace and room after it let a window overhang either end.
        this.valuesAt = module.allocate(4 * samples) + 4 * samples;
        module.reserve(4 * (2 * samples + TRACE_MARGIN));
    }
    /** The filtered trace, in ADC counts times `baseline * filter^2`. */
    get values() {
        if (this.#values.length === 0)
            this.#attach();
        return this.#values;
    }
    /** What `sumSegments` found. */
    get sums() {
        if (this.#sums.length === 0)
            this.#attach();
        return this.#sums;
    }
    /** Takes in a trace and finds its lowest and highest raw sample. Of one that is too long, it takes the length alone. */
    load(samples) {
        if (samples.length > PULSE_LIMITS.samples)
            return this.select(this.#copyAt, samples.length, 0);
        if (this.#copy.length === 0)
            this.#attach();
        this.#copy.set(samples);
        this.select(this.#copyAt, samples.length, this.#call.extremes(this.#copyAt, samples.length, ALL_BITS));
    }
    /** The same for a trace that lies in the kernels' memory, with what the kernel `extremes` gave for it. */
    select(address, length, extremes) {
        this.#samplesAt = address;
        this.length = length;
        this.lowest = extremes & ALL_BITS;
        this.highest = extremes >>> 16;
        this.#whole = false;
    }
    /** Makes `values` hold at least [from, to). Between two loads, `filtering` must stay the same. */
    filter({ polarity, baseline, filter }, from = 0, to = this.length) {
        if (this.#whole)
            return;
        this.#call.condition(this.#samplesAt, from, to, polarity, baseline, filter, this.valuesAt);
        this.#whole = to - from === this.length;
    }
    /** The first index of the largest value in [from, to), which must not be empty. */
    peak(from, to) {
        return this.#call.peak(this.valuesAt, from, to);
    }
    /** The last index in [from, to) whose value is below `threshold`, or -1. */
    lastBelow(from, to, threshold) {
        return this.#call.lastBelow(this.valuesAt, from, to, threshold);
    }
    /** The largest of 0 and s[j] - max(s[j-1], 0), s being the differences on the grid from, from + step, ... <= last. */
    kink(filtering, from, last, step) {
        if (from + 2 * step > last)
            return 0;
        this.filter(filtering, from, last + 1);
        return this.#call.kink(this.valuesAt, from, last, step);
    }
    /**
     * Fills `sums` for neighbouring segments from `start`, and returns the window's largest magnitude. `values` then
     * holds the window and the sample after it. Before the trace the value is 0; after it the last value repeats.
     */
    sumSegments(filtering, start, segments) {
        if (segments !== this.#segments)
            this.#setSegments(segments);
        const { length } = this;
        const end = start + this.#window + 1;
        this.filter(filtering, Math.max(start, 0), Math.max(Math.min(end, length), 1));
        if (end > length)
            this.values.fill(this.values[length - 1], length, end);
        const window = this.valuesAt + 4 * start;
        return this.#call.segmentSums(window, this.#window, this.lengthsAt, segments.length, this.sumsAt);
    }
    /** The total of `sums` [from, to). */
    gateSum(from, to) {
        return this.#call.gateSum(this.sumsAt, from, to);
    }
    #setSegments(segments) {
        this.#module.view(Int32Array, this.lengthsAt, segments.length).set(segments);
        this.#segments = segments;
        this.#window = segments.reduce((total, length) => total + length, 0);
    }
    /** Growing the memory detaches the views, which then have no length. */
    #attach() {
        const { samples, segments } = PULSE_LIMITS;
        this.#copy = this.#module.view(Uint16Array, this.#copyAt, samples);
        this.#values = this.#module.view(Int32Array, this.valuesAt, 2 * samples + 1);
        this.#sums = this.#module.view(Float64Array, this.sumsAt, segments);
    }
}
