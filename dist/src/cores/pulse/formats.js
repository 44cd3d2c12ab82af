import { formatOf, indexBits, toNumber } from "../../fixed/index.js";
import { speciesPairs } from "./datapath.js";
import { PULSE_LIMITS } from "./settings.js";
/** Part of the identity. Raise it whenever the core's arithmetic or a register's meaning changes. */
export const REVISION = 2;
/** The two kinds of number that have a binary point. */
export const fixedFormats = ({ weightBits, weightFraction, amplitudeBits, amplitudeFraction, }) => ({
    weight: formatOf(true, weightBits, weightFraction),
    amplitude: formatOf(true, amplitudeBits, amplitudeFraction),
});
export const hasPart = (formats, part) => part === undefined || (part === "charge" ? formats.revision > 1 : formats[part]);
export function limitsOf(formats) {
    const { adcBits, positionBits, species, bandBits, vetoes, extras, cropBits } = formats;
    return {
        adcBits,
        samples: 2 ** positionBits,
        species,
        bands: 2 ** bandBits,
        vetoes,
        extras,
        cropEnd: cropBits > 0 ? 2 ** cropBits : 0,
        parts: ["charge", "tail", "trigger"].filter((part) => hasPart(formats, part)),
    };
}
/** The suffix of each amplitude's registers and port: `0_1` and so on for the pairs, then `extra_0` and so on. */
export const amplitudeNames = ({ species, extras }) => [
    ...speciesPairs(species).map((pair) => pair.join("_")),
    ...Array.from({ length: extras }, (_, k) => `extra_${k}`),
];
export const amplitudeCount = ({ species, extras }) => speciesPairs(species).length + extras;
/** Which of the core's amplitudes is a channel's `k`th. The core may have more species than the channel. */
export function amplitudeOf(k, channel, { species }) {
    const pairs = speciesPairs(channel.species).length;
    return k < pairs ? k : k - pairs + speciesPairs(species).length;
}
/** The values of a channel's own amplitudes, from the words of all the core's. */
export const channelAmplitudes = (words, channel, formats) => channel.discriminants.map((_, k) => toNumber(words[amplitudeOf(k, channel, formats)], formats.amplitudeFraction));
/** A setting is one register. */
export const MAX_SETTING_BITS = 31;
/** The emulator keeps amplitudes in doubles. */
export const MAX_AMPLITUDE_BITS = 48;
/** The widths that hold every value any trace can give. The manual's page on numerics derives them. */
export function widthsOf({ adcBits, positionBits, filteredBits, weightBits, amplitudeBits }) {
    const centredBits = Math.min(filteredBits, 1 + adcBits + indexBits(PULSE_LIMITS.baseline));
    // Five filtered samples add three bits.
    const energyBits = filteredBits + 3;
    return {
        centredBits,
        smoothedBits: Math.min(filteredBits, centredBits + indexBits(PULSE_LIMITS.filter)),
        energyBits,
        gateBits: filteredBits + positionBits,
        // The charge's samples may begin a whole trace before the crossing.
        chargeBits: filteredBits + 1 + Math.max(positionBits + 1, indexBits(PULSE_LIMITS.topWeight)),
        sumBits: filteredBits + weightBits + positionBits,
        /** Energies among the settings, which are never negative. */
        thresholdBits: Math.min(MAX_SETTING_BITS, energyBits - 1),
        /** Offsets and cuts. */
        cutBits: Math.min(MAX_SETTING_BITS, amplitudeBits),
    };
}
