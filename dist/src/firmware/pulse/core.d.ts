import { type PulseFormats } from "../../quantize/pulse-formats.ts";
import type { Core } from "../core.ts";
/** The decision stage divides, and shifts by up to 31 places, in this many clocks. */
export declare const dividingClocks: ({ amplitudeBits }: PulseFormats) => number;
export declare function pulseCore(formats: PulseFormats): Core;
