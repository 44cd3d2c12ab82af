import { type CoreLimits, type Datapath } from "./datapath.ts";
import { type Part } from "./settings.ts";
/** Part of the identity. Raise it whenever the core's arithmetic or a register's meaning changes. */
export declare const REVISION = 2;
/** All that is fixed when a pulse core is synthesized. Every other width follows from these. */
export interface PulseFormats {
    /** Of the core's arithmetic and registers. */
    readonly revision: number;
    readonly adcBits: 12 | 14;
    readonly species: number;
    /** Discriminants beyond the pairs'. */
    readonly extras: number;
    /** A channel has up to 2^bandBits energy bands. */
    readonly bandBits: number;
    /** Room for a channel's vetoes: 0, or a power of two. */
    readonly vetoes: number;
    /** The core crops a trace from the first 2^cropBits samples of a record; with 0 it does not crop. */
    readonly cropBits: number;
    /** Whether it cancels earlier pulses' tails, and whether it finds each hit with a trigger of its own. */
    readonly tail: boolean;
    readonly trigger: boolean;
    /** A trace, and a window, have up to 2^positionBits samples. */
    readonly positionBits: number;
    /** A window has up to 2^segmentBits weights. */
    readonly segmentBits: number;
    /** A filtered sample, with its sign. */
    readonly filteredBits: number;
    readonly weightBits: number;
    readonly weightFraction: number;
    readonly amplitudeBits: number;
    readonly amplitudeFraction: number;
}
/** The two kinds of number that have a binary point. */
export declare const fixedFormats: ({ weightBits, weightFraction, amplitudeBits, amplitudeFraction, }: PulseFormats) => {
    weight: import("../../fixed/format.ts").Format;
    amplitude: import("../../fixed/format.ts").Format;
};
export declare const hasPart: (formats: PulseFormats, part: Part | undefined) => boolean;
export declare function limitsOf(formats: PulseFormats): CoreLimits;
/** The suffix of each amplitude's registers and port: `0_1` and so on for the pairs, then `extra_0` and so on. */
export declare const amplitudeNames: ({ species, extras }: Pick<PulseFormats, "species" | "extras">) => string[];
export declare const amplitudeCount: ({ species, extras }: PulseFormats) => number;
/** Which of the core's amplitudes is a channel's `k`th. The core may have more species than the channel. */
export declare function amplitudeOf(k: number, channel: Pick<Datapath, "species">, { species }: PulseFormats): number;
/** The values of a channel's own amplitudes, from the words of all the core's. */
export declare const channelAmplitudes: (words: readonly number[], channel: Datapath, formats: PulseFormats) => number[];
/** A setting is one register. */
export declare const MAX_SETTING_BITS = 31;
/** The emulator keeps amplitudes in doubles. */
export declare const MAX_AMPLITUDE_BITS = 48;
/** The widths that hold every value any trace can give. The manual's page on numerics derives them. */
export declare function widthsOf({ adcBits, positionBits, filteredBits, weightBits, amplitudeBits }: PulseFormats): {
    centredBits: number;
    smoothedBits: number;
    energyBits: number;
    gateBits: number;
    chargeBits: number;
    sumBits: number;
    /** Energies among the settings, which are never negative. */
    thresholdBits: number;
    /** Offsets and cuts. */
    cutBits: number;
};
