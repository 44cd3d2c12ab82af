import { ALL_BITS, FilteredTrace, TRACE_MARGIN } from "./pulse.ts";
import { workspace } from "./workspace.ts";

/** Puts a trace's samples at an address of `memory`, and gives the bits of each that count. */
export type TraceLoader = (trace: number, memory: Uint8Array, address: number) => number;

const ALIGNMENT = 32;

/** One channel's traces in the workspace. Make them inside `withTables`. */
export class TraceSet {
  readonly count: number;
  readonly lengths: Int32Array;
  /** The trace that `select` chose. */
  readonly selected = new FilteredTrace(workspace());
  readonly #addresses: Int32Array;
  readonly #extremes: Int32Array;
  readonly #call = workspace().call;

  constructor(lengths: Int32Array, load: TraceLoader) {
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

  static of(traces: readonly Uint16Array[]): TraceSet {
    return new TraceSet(
      Int32Array.from(traces, ({ length }) => length),
      (trace, memory, address) => {
        new Uint16Array(memory.buffer, address, traces[trace].length).set(traces[trace]);
        return ALL_BITS;
      },
    );
  }

  select(trace: number): FilteredTrace {
    this.selected.select(this.#addresses[trace], this.lengths[trace], this.#extremes[trace]);
    return this.selected;
  }

  /** Brings samples [from, to) of a trace into the processor's cache. */
  fetch(trace: number, from: number, to: number): void {
    const address = this.#addresses[trace];
    this.#call.touch(address + 2 * Math.max(from, 0), address + 2 * Math.min(to, this.lengths[trace]));
  }

  /** Of a trace's first `count` samples. */
  mean(trace: number, count: number): number {
    return this.#call.sampleSum(this.#addresses[trace], count) / count;
  }

  variance(trace: number, count: number): number {
    return this.#call.sampleVariance(this.#addresses[trace], count);
  }

  /** The mean of `scale * (sample - level)` over `length` samples from `origin`. Past either end, the end sample repeats. */
  average(placed: readonly Placed[], length: number): Float64Array {
    const memory = workspace();
    return memory.scoped(() => {
      const sums = memory.allocate(4 * length);
      for (const { trace, level, scale, origin } of placed)
        this.#call.addTrace(this.#addresses[trace], length, origin, level, scale / placed.length, sums);
      return new Float64Array(memory.view(Float32Array, sums, length));
    });
  }
}

export interface Placed {
  readonly trace: number;
  readonly level: number;
  readonly scale: number;
  readonly origin: number;
}
