import { groups, mean, quantile } from "d3-array";
import { binsFor, distributionsOf } from "../trees/train/distributions.js";
import { cutForRejection, histogram, OUTPUT_BINS, Scores, } from "../trees/train/performance.js";
import { BACKGROUNDS, recordOf, SPECIES } from "./cascade.js";
import { unitOf } from "./variables.js";
const MOST_ENERGIES = 24;
const ENERGY_GROUPS = 10;
const FEWEST_FOR_RESPONSE = 10;
const ONE_SIGMA_TAIL = 0.158655;
const bySelection = (events, of) => ({
    all: of(events),
    standard: of(events.filter(({ standard }) => standard)),
    bdt: of(events.filter(({ bdt }) => bdt)),
});
const countsOf = (events) => bySelection(events, ({ length }) => length);
const valuesOf = (events, name) => new Float64Array(events.map(({ shower }) => shower[name]));
const scoresOf = (events, stage) => new Float64Array(events.map(({ scores }) => scores[stage]));
function hitCounts(events) {
    const bins = binsFor([valuesOf(events, "hits")]);
    return bySelection(events, (kept) => histogram(valuesOf(kept, "hits"), ...bins));
}
export function variableDistributions(samples, variables) {
    const columns = recordOf(SPECIES, (species) => ({
        columns: variables.map((name) => valuesOf(samples[species], name)),
    }));
    return distributionsOf(variables, columns).map((distribution, k) => ({
        ...distribution,
        unit: unitOf(variables[k]),
    }));
}
function responseOf(events, beam) {
    if (events.length < FEWEST_FOR_RESPONSE || events[0].reconstructed === undefined)
        return undefined;
    const scaled = events.map(({ reconstructed, energy }) => (reconstructed * beam) / energy);
    const [low, energy, high] = [ONE_SIGMA_TAIL, 0.5, 1 - ONE_SIGMA_TAIL].map((share) => quantile(scaled, share));
    const sigma = (high - low) / 2;
    return { energy, sigma, deviation: (energy - beam) / beam, resolution: sigma / energy };
}
function energyPoints(pions) {
    const known = pions.filter(({ energy }) => energy > 0).sort((a, b) => a.energy - b.energy);
    const distinct = groups(known, ({ energy }) => energy);
    const grouped = distinct.length <= MOST_ENERGIES
        ? distinct
        : groups(known, (_, k) => Math.floor((k * ENERGY_GROUPS) / known.length));
    return grouped.map(([key, events]) => {
        const beam = grouped === distinct ? key : mean(events, ({ energy }) => energy);
        const { standard, bdt } = bySelection(events, (kept) => responseOf(kept, beam));
        return { beam, events: countsOf(events), hits: hitCounts(events), response: { standard, bdt } };
    });
}
/** What both selections keep of each species, and of each energy. */
export function judgeSelection(samples, layers) {
    const showering = samples.pion.filter(({ shower }) => shower.begin < layers);
    const efficiencyAt99 = recordOf(BACKGROUNDS, (stage) => {
        if (showering.length === 0)
            return 0;
        const signal = new Scores(scoresOf(showering, stage));
        const background = new Scores(scoresOf(samples[stage], stage));
        return 1 - signal.below(cutForRejection({ signal, background }, 0.99));
    });
    return {
        kept: recordOf(SPECIES, (species) => countsOf(samples[species])),
        showering: { kept: countsOf(showering), efficiencyAt99 },
        energies: energyPoints(samples.pion),
    };
}
export function judgeBeam(name, events, like) {
    const reaching = { muon: events, electron: events.filter(({ passes }) => passes.muon) };
    const kept = events.filter(({ bdt }) => bdt);
    return {
        name,
        events: countsOf(events),
        outputs: recordOf(BACKGROUNDS, (stage) => histogram(scoresOf(reaching[stage], stage), -1, 1, OUTPUT_BINS)),
        hits: hitCounts(events),
        distributions: like.map((distribution) => {
            const { from, to, counts } = distribution.histograms.pion;
            const fill = (some) => histogram(valuesOf(some, distribution.name), from, to, counts.length);
            return { ...distribution, histograms: { all: fill(events), bdt: fill(kept) } };
        }),
    };
}
