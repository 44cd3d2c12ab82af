// The pulse core's register map, and the way between a channel's integers and its registers.
import { unsignedBits } from "../../fixed/index.js";
import { ENERGY_SAMPLES, FRACTION_UNIT } from "../../kernels/constants.js";
import { STATUSES, PULSE_LIMITS } from "../../kernels/front-end.js";
import { MAX_BANDS, speciesPairs } from "../../pulse/datapath.js";
import { widthsOf } from "../../quantize/pulse-formats.js";
import { defineRegisterMap, MAX_REGISTER_BITS, writesOf, } from "../register-map.js";
export const CHANNELS = 16;
/** Part of the identity. Raise it whenever the core's arithmetic or a register's meaning changes. */
const REVISION = 1;
export const STAGES = ["intake", "filter", "timing", "window", "decision"];
/** The settings that a stage holds throughout a trace. */
export function settingsOf(formats) {
    const { adcBits, positionBits } = formats;
    const segmentBits = formats.segmentBits + 1;
    const shiftBits = 5;
    return {
        intake: [
            ["inverted", 1, "1 for negative pulses."],
            ["lowest_sample", adcBits, "A trace with a raw sample below this is clipped."],
            ["highest_sample", adcBits, "A trace with a raw sample above this is clipped."],
            [
                "baseline",
                unsignedBits(PULSE_LIMITS.baseline),
                `Samples at the start that give the baseline, 1 to ${PULSE_LIMITS.baseline}.`,
            ],
        ],
        filter: [
            ["enable", 1, "0 gives every trace the status disabled."],
            [
                "filter",
                unsignedBits(PULSE_LIMITS.filter),
                `Length of each moving sum, 1 to ${PULSE_LIMITS.filter}. A level is in ADC counts times baseline times filter squared.`,
            ],
            ["min_length", positionBits + 1, "A trace with fewer samples is short."],
        ],
        timing: [
            ["fraction", unsignedBits(FRACTION_UNIT - 1), `The constant fraction, in units of 1/${FRACTION_UNIT}.`],
            [
                "earliest",
                positionBits,
                "The first accepted position of the crossing, the last sample below the fraction.",
            ],
            ["latest", positionBits, "The last accepted position of the crossing."],
            ["lead", positionBits, "The window starts this far before the crossing."],
            ["reach", positionBits, "A peak further than this after the crossing belongs to a later pulse."],
        ],
        window: [
            ["pileup_from", positionBits, "The search for a second pulse starts this far after the crossing."],
            ["pileup_to", positionBits, "It ends this far after the crossing, or with the trace."],
            ["pileup_step", positionBits, "Samples between the levels that it looks at."],
            ["segments", segmentBits, "Runs of samples with one weight each that make up the window."],
            ["long_from", segmentBits, "The long gate's first segment."],
            ["long_to", segmentBits, "The segment after its last."],
            ["short_from", segmentBits, "The short gate's first segment."],
            ["short_to", segmentBits, "The segment after its last."],
            ["by_peak", 1, "The normaliser: 1 for the energy, 0 for the long gate."],
        ],
        decision: [
            [
                "pileup_shift",
                shiftBits,
                "The share of the energy in the pile-up threshold, as a shift to the right.",
            ],
            [
                "headroom",
                shiftBits,
                "A trace is distorted if a level of the window, shifted left by this, passes the normaliser.",
            ],
            ["bands", unsignedBits(MAX_BANDS), "Energy bands in use."],
        ],
    };
}
/** Such as `0_1`: the suffix of a pair's registers and ports. */
export const pairNames = (species) => speciesPairs(species).map((pair) => pair.join("_"));
function channelRegisters(formats) {
    const { weightBits, weightFraction, amplitudeFraction } = formats;
    const { thresholdBits, cutBits } = widthsOf(formats);
    const pairs = pairNames(formats.species);
    const segments = 2 ** formats.segmentBits;
    const amplitude = (name, meaning) => ({
        name,
        bits: cutBits,
        signed: true,
        description: `${meaning}, with ${amplitudeFraction} fraction bits.`,
    });
    return [
        ...Object.values(settingsOf(formats)).flatMap((settings) => settings.map(([name, bits, description]) => ({ name, bits, description }))),
        {
            name: "min_energy",
            bits: thresholdBits,
            description: `A trace with less energy, the sum of the ${ENERGY_SAMPLES} levels around the peak, is weak.`,
        },
        {
            name: "pileup_margin",
            bits: thresholdBits,
            description: "A rise of the slope by more than this plus a share of the energy is pile-up.",
        },
        {
            name: "commit",
            bits: MAX_REGISTER_BITS,
            description: "Write the core's identity here, last, to put the staged set to use.",
        },
        ...pairs.map((pair) => amplitude(`offset_${pair}`, "Added to the quotient")),
        {
            name: "band_from",
            count: MAX_BANDS,
            bits: thresholdBits,
            description: "The least energy of each band, ascending.",
        },
        ...pairs.flatMap((pair) => [
            amplitude(`low_${pair}`, "Per band, the least amplitude that is no outlier"),
            amplitude(`cut_${pair}`, "Per band, the least amplitude of the higher species"),
            amplitude(`high_${pair}`, "Per band, the least amplitude that is too high"),
        ].map((register) => ({ ...register, count: MAX_BANDS }))),
        {
            name: "segment_length",
            count: segments,
            bits: formats.positionBits + 1,
            description: "Samples in each segment.",
        },
        ...pairs.map((pair) => ({
            name: `weight_${pair}`,
            count: segments,
            bits: weightBits,
            signed: true,
            description: `Each segment's weight, with ${weightFraction} fraction bits.`,
        })),
    ];
}
export function pulseRegisterMap(formats) {
    const counter = (name, description) => ({
        name,
        description,
        bits: MAX_REGISTER_BITS,
        readOnly: true,
    });
    const fixedAtSynthesis = [REVISION, ...Object.entries(formats).sort(([a], [b]) => (a < b ? -1 : 1))];
    return defineRegisterMap("pidforge_pulse", fixedAtSynthesis, [
        {
            name: "staging",
            description: "The state of loading.",
            registers: [
                {
                    name: "pending",
                    bits: CHANNELS,
                    readOnly: true,
                    description: "A bit for each channel that is committed but not yet in use.",
                },
            ],
        },
        {
            name: "counters",
            count: CHANNELS,
            description: "Each channel's results since power-up. The counts wrap.",
            registers: [
                ...Array.from({ length: formats.species }, (_, k) => counter(`species_${k}`, `Answers of species ${k}.`)),
                ...STATUSES.slice(1).map((status, k) => counter(status, `Traces with status ${k + 1}, ${status}.`)),
            ],
        },
        {
            name: "channel",
            count: CHANNELS,
            description: "Each channel's staged settings. They take effect together, between traces, after a commit.",
            registers: channelRegisters(formats),
        },
    ]);
}
function registerValues({ frontEnd, discriminants, bands }, pairs) {
    const { pileup, segments, longGate, shortGate } = frontEnd;
    const values = {
        inverted: Number(frontEnd.polarity < 0),
        lowest_sample: frontEnd.railLow + 1,
        highest_sample: frontEnd.railHigh - 1,
        baseline: frontEnd.baseline,
        enable: 1,
        filter: frontEnd.filter,
        min_length: frontEnd.minLength,
        fraction: frontEnd.fraction,
        earliest: frontEnd.earliest,
        latest: frontEnd.latest,
        lead: frontEnd.before,
        reach: frontEnd.reach,
        min_energy: frontEnd.minEnergy,
        pileup_from: pileup.from,
        pileup_to: pileup.to,
        pileup_step: pileup.step,
        segments: segments.length,
        long_from: longGate[0],
        long_to: longGate[1],
        short_from: shortGate[0],
        short_to: shortGate[1],
        by_peak: Number(frontEnd.normaliser === "peak"),
        pileup_margin: pileup.margin,
        pileup_shift: pileup.shift,
        headroom: frontEnd.headroom,
        bands: bands.length,
        band_from: bands.map(({ from }) => from),
        segment_length: segments,
    };
    pairs.forEach((name, pair) => {
        values[`offset_${name}`] = discriminants[pair].offset;
        for (const limit of ["low", "cut", "high"])
            values[`${limit}_${name}`] = bands.map(({ cuts }) => cuts[pair][limit]);
        values[`weight_${name}`] = discriminants[pair].weights;
    });
    return values;
}
/** The writes that load one channel, or without `settings` disable it. The commit comes last. */
export function channelWrites(map, species, channel, settings) {
    const values = settings ? registerValues(settings, pairNames(species)) : { enable: 0 };
    return Object.entries({ ...values, commit: map.identity }).flatMap(([name, value]) => writesOf(map, `channel.${name}`, typeof value === "number" ? [value] : value, channel));
}
/** What a channel's registers say; undefined if it is disabled. */
export function stagedChannel(image, species, channel) {
    const one = (name) => image.value(`channel.${name}`, channel);
    const first = (count, name) => Array.from(image.values(`channel.${name}`, channel).subarray(0, count));
    if (one("enable") === 0)
        return undefined;
    const [segments, bands] = [one("segments"), one("bands")];
    const frontEnd = {
        polarity: one("inverted") ? -1 : 1,
        railLow: one("lowest_sample") - 1,
        railHigh: one("highest_sample") + 1,
        minLength: one("min_length"),
        baseline: one("baseline"),
        filter: one("filter"),
        fraction: one("fraction"),
        earliest: one("earliest"),
        latest: one("latest"),
        before: one("lead"),
        reach: one("reach"),
        minEnergy: one("min_energy"),
        pileup: {
            from: one("pileup_from"),
            to: one("pileup_to"),
            step: one("pileup_step"),
            margin: one("pileup_margin"),
            shift: one("pileup_shift"),
        },
        segments: first(segments, "segment_length"),
        longGate: [one("long_from"), one("long_to")],
        shortGate: [one("short_from"), one("short_to")],
        normaliser: one("by_peak") ? "peak" : "gate",
        headroom: one("headroom"),
    };
    const pairs = pairNames(species);
    const limits = pairs.map((pair) => ["low", "cut", "high"].map((limit) => first(bands, `${limit}_${pair}`)));
    return {
        frontEnd,
        discriminants: pairs.map((pair) => ({
            weights: first(segments, `weight_${pair}`),
            offset: one(`offset_${pair}`),
        })),
        bands: first(bands, "band_from").map((from, band) => ({
            from,
            cuts: limits.map(([low, cut, high]) => ({ low: low[band], cut: cut[band], high: high[band] })),
        })),
    };
}
