import { type RegisterMap, type RegisterWrite } from "../../firmware/register-map.ts";
import type { PulseFormats } from "../pulse/formats.ts";
export declare const MAX_TRACE_EVERY = 65535;
/** It does not depend on how many channels are synthesized. */
export declare function streamRegisterMap(formats: PulseFormats): RegisterMap;
export declare const asPulseWrites: (formats: PulseFormats, writes: readonly RegisterWrite[]) => RegisterWrite[];
export declare const asStreamWrites: (formats: PulseFormats, writes: readonly RegisterWrite[]) => RegisterWrite[];
