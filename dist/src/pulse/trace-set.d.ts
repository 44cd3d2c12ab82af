import { type FrontEnd } from "../cores/pulse/settings.ts";
import { type Rows, ShapeTable } from "../kernels/table.ts";
export interface TraceLoader {
    /** Puts a trace's samples at an address of `memory`, and gives the bits of each that count. */
    load(trace: number, memory: Uint8Array, address: number): number;
}
export interface Placed {
    readonly trace: number;
    readonly pedestal: number;
    readonly scale: number;
    /** The sample that lands on index 0 of the average. */
    readonly origin: number;
}
/** What `measure` finds beside a pulse's shape. The energy is in filtered units, and `area` is the long gate over it. */
declare const FACTS: readonly ["trace", "energy", "area", "phase", "crossing", "slopeRise", "charge"];
type Fact = (typeof FACTS)[number];
/** The most of the workspace that a trace takes, with its rows in three tables of up to 512 columns. */
export declare const bytesForTrace: (length: number) => number;
/** One channel's traces in the workspace. Make them inside `withTables`. */
export declare class TraceSet {
    #private;
    readonly count: number;
    readonly lengths: Float64Array;
    /** `samples` is the sum of the `lengths`. */
    constructor(lengths: Float64Array, samples: number, loader: TraceLoader);
    static of(traces: readonly Uint16Array[]): TraceSet;
    /** Keeps samples [from, to) of every trace. */
    crop(from: number, to: number): void;
    /** Puts what `change` makes of each trace in its place. That may not be longer. */
    rewrite(change: (samples: Uint16Array, trace: number) => Uint16Array): void;
    /** The view is valid until the next table or kernel call. */
    samples(trace: number): Uint16Array;
    /** Each trace's lowest and highest sample. */
    extremes(): {
        lowest: Float64Array;
        highest: Float64Array;
    };
    /** Of `count` samples of a trace. */
    mean(trace: number, count: number, from?: number): number;
    variance(trace: number, count: number): number;
    /** Within a trace's first `length` samples: the filtered pulse's height in counts, and where it reaches half of that. */
    roughPulse(trace: number, length: number, polarity: number, baseline: number, filter: number): {
        height: number;
        half: number;
    };
    /** The mean of `scale * (sample - pedestal)` over `length` samples. Past either end of a trace, its end sample repeats. */
    average(placed: readonly Placed[], length: number): Float64Array;
    /**
     * Runs the front end on the chosen traces. Each that it accepts becomes a row: its segments' sums times `factors`,
     * over its normaliser. `subsample` moves the window by the sampling phase. `facts` gives a view of one number per
     * row, valid until the next table or kernel call.
     */
    measure(chosen: Rows, frontEnd: FrontEnd, factors: Float32Array, subsample?: boolean): {
        table: ShapeTable;
        facts: (name: Fact) => Float64Array<ArrayBuffer>;
    };
}
export {};
