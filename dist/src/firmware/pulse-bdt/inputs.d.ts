import type { PulseResult } from "../../../emulator/pulse.ts";
import type { PulseFormats } from "../../quantize/pulse-formats.ts";
/** One of the pulse core's output ports, as an input of the trees. */
export interface PulseInput {
    readonly name: string;
    /** The pulse core's port. */
    readonly port: string;
    readonly portBits: number;
    /** Low bits that are left out. */
    readonly shift: number;
    /** As `--input-type` spells it. */
    readonly type: string;
    read(result: PulseResult, channel: number): number;
}
export declare function pulseInputs(formats: PulseFormats): PulseInput[];
