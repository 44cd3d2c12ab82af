/** All that is fixed when a pulse core is synthesized. Every other width follows from these. */
export interface PulseFormats {
    readonly adcBits: 12 | 14;
    readonly species: number;
    /** A trace, and a window, have up to 2^positionBits samples. */
    readonly positionBits: number;
    /** A window has up to 2^segmentBits weights. */
    readonly segmentBits: number;
    /** A filtered sample, with its sign. */
    readonly levelBits: number;
    readonly weightBits: number;
    readonly weightFraction: number;
    readonly amplitudeBits: number;
    readonly amplitudeFraction: number;
}
/** A setting is one register. */
export declare const MAX_SETTING_BITS = 31;
/** The emulator keeps amplitudes in doubles. */
export declare const MAX_AMPLITUDE_BITS = 48;
/** The widths that hold every value any trace can give. The manual's page on numerics derives them. */
export declare function widthsOf({ adcBits, positionBits, levelBits, weightBits, amplitudeBits }: PulseFormats): {
    centredBits: number;
    smoothedBits: number;
    energyBits: number;
    gateBits: number;
    sumBits: number;
    /** Energies among the settings, which are never negative. */
    thresholdBits: number;
    /** Offsets and cuts. */
    cutBits: number;
};
