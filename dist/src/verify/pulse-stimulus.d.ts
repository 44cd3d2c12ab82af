import { type BoardLoad } from "../firmware/configuration.ts";
import type { PulseChannel, PulseDesign } from "../firmware/pulse/design.ts";
import { type RegisterWrite } from "../firmware/register-map.ts";
import type { Stimulus } from "../firmware/stimulus.ts";
import { type Vector } from "./pulse-vectors.ts";
import type { HdlRequest } from "./subject.ts";
export interface ChannelVector extends Vector {
    readonly channel: PulseChannel;
    /** Registers that differ for this trace alone. */
    readonly changes?: readonly RegisterWrite[];
}
/** How many vectors to simulate, how many of them at a time, and on which channels. */
export declare function planSimulation(design: PulseDesign, { simulator, vectors }: HdlRequest): {
    vectors: number;
    perPart: number;
    channels: readonly PulseChannel[];
};
/**
 * Every kind of hard vector, the channels taking turns; random ones up to the count; and exact ties. `seed` is
 * that of the first random one.
 */
export declare function ownVectors(design: PulseDesign, request: HdlRequest, seed?: number): ChannelVector[];
/** A seeded reservoir: at most `limit` of a stream's traces, each as likely as any other. */
export declare class TraceSample {
    #private;
    constructor(limit: number);
    offer(channel: PulseChannel, samples: Uint16Array, trace: number): void;
    /** In the stream's order. */
    get vectors(): ChannelVector[];
}
/**
 * One core plays each board in turn: it is loaded with the board's writes to the channels that have vectors and
 * read back; half the traces come back to back, and half with gaps and stalls; then the counters are read.
 */
export declare function pulseStimulus(design: PulseDesign, boards: readonly BoardLoad[], vectors: readonly ChannelVector[]): Stimulus;
