import type { Trace } from "../formats/trace.ts";
/** Reads the input once more, leaving out the channels that are not wanted. */
export type TracePass = (wanted: (channel: string) => boolean, pass: number) => AsyncIterable<Trace[]>;
/** Lies in memory shared with the workers, and is valid until the next pass. */
export interface ChannelSample {
    readonly name: string;
    /** All the channel's traces, sampled or not. */
    readonly traces: number;
    readonly adcBits?: number;
    readonly memory: SharedArrayBuffer;
    readonly starts: readonly number[];
    readonly lengths: readonly number[];
}
export declare const tracesOf: ({ memory, starts, lengths }: ChannelSample) => Uint16Array[];
export interface SamplingLimits {
    readonly maxTraces: number;
    readonly memoryBytes: number;
}
/** Gives the channels in groups, one group for each pass over the input. */
export declare function sampleChannels(read: TracePass, { maxTraces, memoryBytes }: SamplingLimits): AsyncGenerator<ChannelSample[]>;
