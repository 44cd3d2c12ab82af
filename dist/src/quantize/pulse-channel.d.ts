import type { FrontEnd } from "../kernels/front-end.ts";
import { type Band, type Datapath, type Discriminant } from "../pulse/datapath.ts";
import { type PulseFormats } from "./pulse-formats.ts";
/** Whole numbers only. An amplitude is answered if `low <= amplitude < high`. */
export interface QuantizedChannel {
    readonly frontEnd: FrontEnd;
    readonly discriminants: readonly Discriminant[];
    readonly bands: readonly Band[];
}
/** Only weights and offsets round. A cut becomes the first step that passes it, so comparisons stay exact. */
export declare function quantizeChannel(datapath: Datapath, formats: PulseFormats): QuantizedChannel;
/** Why a core cannot run a channel within the tolerance. Empty if it can, and then nothing in it can overflow. */
export declare function misfits(datapath: Datapath, formats: PulseFormats, tolerance: number): string[];
