import { type PulseFormats } from "./formats.ts";
export declare const pulseLuts: (formats: PulseFormats) => number;
