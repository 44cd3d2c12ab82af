import { kernelBlock, settingWords } from "../cores/pulse/settings.js";
import { DESCRIPTOR_BYTES, MEMO_BYTES, TRACE_MARGIN } from "../kernels/constants.js";
import { settingsIn } from "../kernels/front-end.js";
import { ShapeTable } from "../kernels/table.js";
import { changed, put, run, withTables, workspace } from "../kernels/workspace.js";
/** What `measure` finds beside a pulse's shape. The energy is in filtered units, and `area` is the long gate over it. */
const FACTS = ["trace", "energy", "area", "phase", "crossing", "slopeRise", "charge"];
/** In bytes: the most that `admit` leaves between two traces. */
const GAP = 2 * TRACE_MARGIN + 64;
/** The timings that are remembered at once. */
const MEMOS = 8;
/** Traces to a call. The engine swaps in a kernel's optimised code only between calls. */
const BLOCK = 128;
/** The most of the workspace that a trace takes, with its rows in three tables of up to 512 columns. */
export const bytesForTrace = (length) => 2 * length + GAP + DESCRIPTOR_BYTES + MEMOS * MEMO_BYTES + 3 * 4 * (Math.min(length, 512) + 32);
function admitAll(descriptors, address, lengths, loader) {
    const { bytes, call } = workspace();
    for (let trace = 0; trace < lengths.length; trace++)
        address = call.admit(descriptors, trace, address, lengths[trace], loader.load(trace, bytes, address));
}
/** One channel's traces in the workspace. Make them inside `withTables`. */
export class TraceSet {
    count;
    lengths;
    #descriptors;
    #memos;
    /** The timing that each memo is for, and the memo that is given up next. */
    #timings = [];
    #oldest = 0;
    #call = workspace().call;
    /** `samples` is the sum of the `lengths`. */
    constructor(lengths, samples, loader) {
        const memory = workspace();
        this.count = lengths.length;
        this.lengths = lengths;
        this.#descriptors = memory.reserve(DESCRIPTOR_BYTES * this.count);
        this.#memos = memory.reserve(MEMOS * MEMO_BYTES * this.count);
        const first = memory.reserve(2 * samples + GAP * (this.count + 2)) + GAP;
        admitAll(this.#descriptors, first - (first % 64), lengths, loader);
    }
    static of(traces) {
        const lengths = new Float64Array(traces.map(({ length }) => length));
        const samples = lengths.reduce((sum, length) => sum + length, 0);
        return new TraceSet(lengths, samples, {
            load(trace, memory, address) {
                new Uint16Array(memory.buffer, address, traces[trace].length).set(traces[trace]);
                return 0xffff;
            },
        });
    }
    /** Keeps samples [from, to) of every trace. */
    crop(from, to) {
        this.rewrite((samples) => samples.subarray(Math.min(from, samples.length - 1), to));
    }
    /** Puts what `change` makes of each trace in its place. That may not be longer. */
    rewrite(change) {
        this.#timings.length = 0;
        for (let trace = 0; trace < this.count; trace++) {
            const samples = this.samples(trace);
            const kept = change(samples, trace);
            const isPart = kept.buffer === samples.buffer;
            if (!isPart)
                samples.set(kept);
            this.lengths[trace] = kept.length;
            this.#call.admit(this.#descriptors, trace, (isPart ? kept : samples).byteOffset, kept.length, 0xffff);
        }
    }
    /** The view is valid until the next table or kernel call. */
    samples(trace) {
        return workspace().view(Uint16Array, this.#call.samplesOf(this.#descriptors, trace), this.lengths[trace]);
    }
    /** Each trace's lowest and highest sample. */
    extremes() {
        const [lowest, highest] = [new Float64Array(this.count), new Float64Array(this.count)];
        run("listExtremes", this.#descriptors, this.count, changed(lowest), changed(highest));
        return { lowest, highest };
    }
    /** Of `count` samples of a trace. */
    mean(trace, count, from = 0) {
        return this.#call.sampleMean(this.#descriptors, trace, from, count);
    }
    variance(trace, count) {
        return this.#call.sampleVariance(this.#descriptors, trace, count);
    }
    /** Within a trace's first `length` samples: the filtered pulse's height in counts, and where it reaches half of that. */
    roughPulse(trace, length, polarity, baseline, filter) {
        const highest = this.#call.highestLevel(this.#descriptors, trace, length, polarity, baseline, filter);
        return { height: highest / (baseline * filter * filter), half: this.#call.halfWay(length) };
    }
    /** The mean of `scale * (sample - pedestal)` over `length` samples. Past either end of a trace, its end sample repeats. */
    average(placed, length) {
        return withTables(() => {
            const sums = workspace().allocate(4 * length);
            for (const { trace, pedestal, scale, origin } of placed)
                this.#call.addTrace(this.#descriptors, trace, length, origin, pedestal, scale / placed.length, sums);
            return new Float64Array(workspace().view(Float32Array, sums, length));
        });
    }
    /**
     * Runs the front end on the chosen traces. Each that it accepts becomes a row: its segments' sums times `factors`,
     * over its normaliser. `subsample` moves the window by the sampling phase. `facts` gives a view of one number per
     * row, valid until the next table or kernel call.
     */
    measure(chosen, frontEnd, factors, subsample = false) {
        const memory = workspace();
        const table = new ShapeTable(chosen.length, frontEnd.segments.length);
        const lines = memory.reserve(8 * FACTS.length * chosen.length);
        const memos = this.#memosFor(frontEnd);
        withTables(() => {
            const [rows, scales] = [put(chosen), put(factors)];
            settingsIn(memory).set(kernelBlock(settingWords(frontEnd), frontEnd.segments, frontEnd.droopSlopes));
            for (let first = 0; first < chosen.length; first += BLOCK) {
                const count = Math.min(BLOCK, chosen.length - first);
                table.rows = this.#call.measureRows(this.#descriptors, memos, rows + 4 * first, count, Number(subsample), scales, table.address, table.stride, table.rows, lines, chosen.length);
            }
        });
        const facts = (name) => memory.view(Float64Array, lines + 8 * FACTS.indexOf(name) * chosen.length, table.rows);
        return { table, facts };
    }
    #memosFor({ inverted, baseline, filter, fraction, pedestal, droopStart, crossingAt }) {
        const timing = [inverted, baseline, filter, fraction, pedestal, droopStart, crossingAt].join();
        const known = this.#timings.indexOf(timing);
        const slot = known >= 0 ? known : this.#oldest++ % MEMOS;
        const bytes = MEMO_BYTES * this.count;
        const address = this.#memos + slot * bytes;
        if (known < 0)
            workspace().bytes.fill(0, address, address + bytes);
        this.#timings[slot] = timing;
        return address;
    }
}
