import { type RegisterWrite } from "../firmware/register-map.ts";
import type { Datapath } from "../pulse/datapath.ts";
import type { PulseFormats } from "../quantize/pulse-formats.ts";
export interface Tie {
    readonly label: string;
    /** To be committed for this one trace. */
    readonly changes: readonly RegisterWrite[];
}
/**
 * A trace can seldom be made to equal a threshold to the last bit, so the thresholds are moved to the trace: each
 * to the value at which its comparison turns, and to the one beside it.
 */
export declare function tiesFor(datapath: Datapath, formats: PulseFormats, input: number, samples: Uint16Array): Tie[];
