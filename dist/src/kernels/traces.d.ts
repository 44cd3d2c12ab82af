import { FilteredTrace } from "./pulse.ts";
/** Puts a trace's samples at an address of `memory`, and gives the bits of each that count. */
export type TraceLoader = (trace: number, memory: Uint8Array, address: number) => number;
/** One channel's traces in the workspace. Make them inside `withTables`. */
export declare class TraceSet {
    #private;
    readonly count: number;
    readonly lengths: Int32Array;
    /** The trace that `select` chose. */
    readonly selected: FilteredTrace;
    constructor(lengths: Int32Array, load: TraceLoader);
    static of(traces: readonly Uint16Array[]): TraceSet;
    select(trace: number): FilteredTrace;
    /** Brings samples [from, to) of a trace into the processor's cache. */
    fetch(trace: number, from: number, to: number): void;
    /** Of a trace's first `count` samples. */
    mean(trace: number, count: number): number;
    variance(trace: number, count: number): number;
    /** The mean of `scale * (sample - level)` over `length` samples from `origin`. Past either end, the end sample repeats. */
    average(placed: readonly Placed[], length: number): Float64Array;
}
export interface Placed {
    readonly trace: number;
    readonly level: number;
    readonly scale: number;
    readonly origin: number;
}
