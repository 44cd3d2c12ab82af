import { Measurement, type Timing, type Watch } from "../kernels/front-end.ts";
import type { Rows } from "../kernels/table.ts";
import type { TraceSet } from "../kernels/traces.ts";
import type { Datapath } from "./datapath.ts";
import { type Answer } from "./reference.ts";
export declare class Pulses extends Measurement {
    #private;
    readonly traces: TraceSet;
    /** Where, from 0 to 1, the pulse passes the fraction between two samples. */
    phase: number;
    constructor(traces: TraceSet);
    /** Names the traces and the settings of the measurements that follow. They sum samples [from, to) about the crossing. */
    begin(chosen: Rows, { polarity, baseline, filter, fraction, pileup }: Timing & Watch, [from, to]?: [number, number]): void;
    /** Takes the chosen traces in order. */
    select(position: number): void;
    answers(datapath: Datapath, chosen: Rows): Answer[];
    time(timing: Timing): boolean;
    kink(watch: Watch, harmless?: number): number;
}
