import type { QuantizedChannel } from "../../quantize/pulse-channel.ts";
import { type PulseFormats } from "../../quantize/pulse-formats.ts";
import type { RegisterImage } from "../register-image.ts";
import { type RegisterMap, type RegisterWrite } from "../register-map.ts";
export declare const CHANNELS = 16;
export declare const STAGES: readonly ["intake", "filter", "timing", "window", "decision"];
type Setting = [name: string, bits: number, description: string];
/** The settings that a stage holds throughout a trace. */
export declare function settingsOf(formats: PulseFormats): Record<(typeof STAGES)[number], Setting[]>;
/** Such as `0_1`: the suffix of a pair's registers and ports. */
export declare const pairNames: (species: number) => string[];
export declare function pulseRegisterMap(formats: PulseFormats): RegisterMap;
/** The writes that load one channel, or without `settings` disable it. The commit comes last. */
export declare function channelWrites(map: RegisterMap, species: number, channel: number, settings?: QuantizedChannel): RegisterWrite[];
/** What a channel's registers say; undefined if it is disabled. */
export declare function stagedChannel(image: RegisterImage, species: number, channel: number): QuantizedChannel | undefined;
export {};
