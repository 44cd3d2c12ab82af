import { indexBits } from "../fixed/index.js";
import { PULSE_LIMITS } from "../kernels/front-end.js";
/** A setting is one register. */
export const MAX_SETTING_BITS = 31;
/** The emulator keeps amplitudes in doubles. */
export const MAX_AMPLITUDE_BITS = 48;
/** The widths that hold every value any trace can give. The manual's page on numerics derives them. */
export function widthsOf({ adcBits, positionBits, levelBits, weightBits, amplitudeBits }) {
    const centredBits = Math.min(levelBits, 1 + adcBits + indexBits(PULSE_LIMITS.baseline));
    // Five levels add three bits.
    const energyBits = levelBits + 3;
    return {
        centredBits,
        smoothedBits: Math.min(levelBits, centredBits + indexBits(PULSE_LIMITS.filter)),
        energyBits,
        gateBits: levelBits + positionBits,
        sumBits: levelBits + weightBits + positionBits,
        /** Energies among the settings, which are never negative. */
        thresholdBits: Math.min(MAX_SETTING_BITS, energyBits - 1),
        /** Offsets and cuts. */
        cutBits: Math.min(MAX_SETTING_BITS, amplitudeBits),
    };
}
