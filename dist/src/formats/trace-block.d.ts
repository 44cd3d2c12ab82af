import type { Trace } from "./trace.ts";
export interface TraceBlock {
    /** One trace after another. */
    readonly samples: Uint16Array;
    readonly lengths: Uint32Array;
    readonly channels: readonly string[];
    readonly file: string;
    readonly events: readonly Trace["event"][];
    readonly timestamps: readonly Trace["timestamp"][];
    readonly flags: readonly Trace["flag"][];
}
/** A batch is of one file. `spare` is the memory of a block that has been used. */
export declare function packTraces(traces: readonly Trace[], spare?: Uint16Array): TraceBlock;
export declare function unpackTraces({ samples, lengths, channels, file, events, timestamps, flags, }: TraceBlock): Trace[];
