import { speciesPairs } from "../pulse/datapath.js";
import { errorBound, roundDiscriminant } from "./pulse-bound.js";
import { widthsOf } from "./pulse-formats.js";
import { amplitudeBitsNeeded, levelBitsNeeded, samplesNeeded, weightBitsNeeded } from "./pulse-sizing.js";
/** For a core with more species than the channel: the amplitude is always 0, and the higher species loses. */
const UNUSED_PAIR = { low: 0, cut: 1, high: 1 };
/** Settings past what any trace in this core can reach become the largest it can hold, which acts the same. */
function confineFrontEnd(frontEnd, formats, energy) {
    const position = (value) => Math.min(value, 2 ** formats.positionBits - 1);
    const { from, to, step, margin, shift } = frontEnd.pileup;
    return {
        ...frontEnd,
        railHigh: Math.min(frontEnd.railHigh, 2 ** formats.adcBits),
        earliest: position(frontEnd.earliest),
        latest: position(frontEnd.latest),
        reach: position(frontEnd.reach),
        minEnergy: energy(frontEnd.minEnergy),
        pileup: { from: position(from), to: position(to), step: position(step), margin: energy(margin), shift },
    };
}
/** Only weights and offsets round. A cut becomes the first step that passes it, so comparisons stay exact. */
export function quantizeChannel(datapath, formats) {
    const pairs = speciesPairs(formats.species);
    const energy = (value) => Math.min(value, 2 ** (widthsOf(formats).energyBits - 1) - 1);
    const scale = 2 ** formats.amplitudeFraction;
    const unreached = 2 ** (amplitudeBitsNeeded(datapath, formats) - 1) - 1;
    const amplitude = (steps) => Math.max(-unreached, Math.min(steps, unreached)) + 0;
    const onSteps = ({ low, cut, high }) => ({
        low: amplitude(Math.ceil(low * scale)),
        cut: amplitude(Math.ceil(cut * scale)),
        high: amplitude(Math.floor(high * scale) + 1),
    });
    return {
        frontEnd: confineFrontEnd(datapath.frontEnd, formats, energy),
        discriminants: pairs.map((_, pair) => pair < datapath.discriminants.length
            ? roundDiscriminant(datapath.discriminants[pair], formats)
            : { weights: datapath.frontEnd.segments.map(() => 0), offset: 0 }),
        bands: datapath.bands.map(({ from, cuts }) => ({
            from: energy(from),
            cuts: pairs.map((_, pair) => (pair < cuts.length ? onSteps(cuts[pair]) : UNUSED_PAIR)),
        })),
    };
}
/** Why a core cannot run a channel within the tolerance. Empty if it can, and then nothing in it can overflow. */
export function misfits(datapath, formats, tolerance) {
    const { frontEnd, discriminants, bands } = quantizeChannel(datapath, formats);
    const { thresholdBits, cutBits } = widthsOf(formats);
    const cuts = bands.flatMap((band) => band.cuts.flatMap(({ low, cut, high }) => [low, cut, high]));
    const largestCut = Math.max(...[...cuts, ...discriminants.map(({ offset }) => offset)].map(Math.abs));
    const largestEnergy = Math.max(frontEnd.minEnergy, frontEnd.pileup.margin, bands.at(-1).from);
    const bitsOf = (magnitude) => magnitude.toString(2).length;
    const needs = [
        [datapath.adcBits, formats.adcBits, "ADC bits"],
        [datapath.species, formats.species, "species"],
        [samplesNeeded(datapath), 2 ** formats.positionBits, "samples a trace"],
        [frontEnd.segments.length, 2 ** formats.segmentBits, "weights"],
        [levelBitsNeeded(datapath, formats.adcBits), formats.levelBits, "bits for a filtered sample"],
        [weightBitsNeeded(datapath, formats), formats.weightBits, "bits for a weight"],
        [amplitudeBitsNeeded(datapath, formats), formats.amplitudeBits, "bits for the amplitude"],
        [1 + bitsOf(largestCut), cutBits, "bits for a cut"],
        [bitsOf(largestEnergy), thresholdBits, "bits for an energy threshold"],
    ];
    const found = needs
        .filter(([needed, available]) => needed > available)
        .map(([needed, available, what]) => `it needs ${needed} ${what}, and the core has ${available}`);
    if (frontEnd.railLow + 2 > frontEnd.railHigh)
        found.push("no sample lies between its rails");
    const bound = errorBound(datapath, formats);
    if (bound > tolerance)
        found.push(`its error could reach ${bound.toPrecision(3)}, above the tolerance of ${tolerance.toPrecision(3)}`);
    return found;
}
