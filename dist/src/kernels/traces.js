import { ALL_BITS, FilteredTrace, TRACE_MARGIN } from "./pulse.js";
import { workspace } from "./workspace.js";
const ALIGNMENT = 32;
/** One channel's traces in the workspace. Make them inside `withTables`. */
export class TraceSet {
    count;
    lengths;
    /** The trace that `select` chose. */
    selected = new FilteredTrace(workspace());
    #addresses;
    #extremes;
    #call = workspace().call;
    constructor(lengths, load) {
        const count = (this.count = lengths.length);
        const memory = workspace();
        const addresses = (this.#addresses = new Int32Array(count));
        this.lengths = lengths;
        this.#extremes = new Int32Array(count);
        let bytes = 0;
        for (let trace = 0; trace < count; trace++) {
            addresses[trace] = bytes + 2 * TRACE_MARGIN;
            bytes += 2 * (TRACE_MARGIN + Math.ceil(lengths[trace] / ALIGNMENT) * ALIGNMENT);
        }
        const first = memory.reserve(bytes + 2 * TRACE_MARGIN);
        for (let trace = 0; trace < count; trace++) {
            const address = (addresses[trace] += first);
            const mask = load(trace, memory.bytes, address);
            this.#extremes[trace] = this.#call.admit(address, lengths[trace], mask, TRACE_MARGIN);
        }
    }
    static of(traces) {
        return new TraceSet(Int32Array.from(traces, ({ length }) => length), (trace, memory, address) => {
            new Uint16Array(memory.buffer, address, traces[trace].length).set(traces[trace]);
            return ALL_BITS;
        });
    }
    select(trace) {
        this.selected.select(this.#addresses[trace], this.lengths[trace], this.#extremes[trace]);
        return this.selected;
    }
    /** Brings samples [from, to) of a trace into the processor's cache. */
    fetch(trace, from, to) {
        const address = this.#addresses[trace];
        this.#call.touch(address + 2 * Math.max(from, 0), address + 2 * Math.min(to, this.lengths[trace]));
    }
    /** Of a trace's first `count` samples. */
    mean(trace, count) {
        return this.#call.sampleSum(this.#addresses[trace], count) / count;
    }
    variance(trace, count) {
        return this.#call.sampleVariance(this.#addresses[trace], count);
    }
    /** The mean of `scale * (sample - level)` over `length` samples from `origin`. Past either end, the end sample repeats. */
    average(placed, length) {
        const memory = workspace();
        return memory.scoped(() => {
            const sums = memory.allocate(4 * length);
            for (const { trace, level, scale, origin } of placed)
                this.#call.addTrace(this.#addresses[trace], length, origin, level, scale / placed.length, sums);
            return new Float64Array(memory.view(Float32Array, sums, length));
        });
    }
}
