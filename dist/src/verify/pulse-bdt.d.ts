import { type BoardLoad } from "../firmware/configuration.ts";
import { type PulseBdt } from "../firmware/pulse-bdt/design.ts";
import { Stimulus } from "../firmware/stimulus.ts";
import { type ChannelVector } from "./pulse-stimulus.ts";
import { type OpenSubject, type Subject } from "./subject.ts";
/** One core plays each board in turn: both halves are loaded and read back, and traces pass through both. */
export declare function pulseBdtStimulus(design: PulseBdt, boards: readonly BoardLoad[], vectors: readonly ChannelVector[]): Stimulus;
/** Its `maxError` and `bound` are the amplitude's; the trees' have a check of their own. */
export declare function pulseBdtSubject(design: PulseBdt): Subject;
export declare const openPulseBdtSubject: OpenSubject;
