import type { HitRecord } from "../../../formats/lmd/hit-record.ts";
import type { Vector } from "../../kind.ts";
import type { Datapath } from "../datapath.ts";
/** A trace on one of a design's channels. */
export interface TraceVector extends Vector {
    readonly channel: string;
    /** The board's input, 0 to 15. */
    readonly input: number;
    /** What the channel computes, with the vector's changes; absent if it was refused. */
    readonly datapath: Datapath | undefined;
    readonly samples: Uint16Array;
    /** Where the conversion of a recorded trace rounds: its samples on the ADC's scale, before that. */
    readonly unrounded?: Float64Array | undefined;
    /** The result of the board that recorded it. */
    readonly reported?: HitRecord | undefined;
    /** A recorded trace's number, or what is special about a made one. */
    readonly label: string | number;
    /** Left by the fast model: the amplitudes that unrounded weights give for its sums. */
    fromSums?: readonly number[] | undefined;
}
/** A channel of a design, as its traces name it. */
export type Source = Omit<TraceVector, "samples" | "unrounded" | "label" | "changes">;
/** A record that was made for a channel, and what is special about it. */
export interface MadeTrace {
    readonly label: string;
    readonly samples: Uint16Array;
}
