// One channel, from raw traces to weights and cuts, or to the reason why it gets none.
import { withTables } from "../kernels/cluster.js";
import { energyUnit } from "../kernels/front-end.js";
import { commonSigma, followEnergy } from "./bands.js";
import { cutBand } from "./cuts.js";
import { toDatapath } from "./datapath.js";
import { driftReference } from "./drift.js";
import { amplitudesOf } from "./fisher.js";
import { runMethods } from "./methods/all.js";
import { plotData } from "./plots.js";
import { energyRange } from "./range.js";
import { decide, referenceAnswer } from "./reference.js";
import { Refusal, requirePulses } from "./refusal.js";
import { extractShapes, normaliserLength, rowLabels } from "./shapes.js";
import { dot, pick, quantiles, rounded } from "./statistics.js";
import { surveyChannel } from "./survey.js";
/** A pulse is too weak where noise makes the peaks this wide, but at most this share of a run is given up for it. */
const WEAK_SIGMA = 0.3;
const MOST_WEAK = 0.02;
const GOOD_ANSWERED = 0.9;
/** The error bound rests on the headroom. It admits samples of twice the prototypes' largest. */
function withHeadroom({ shapes: { frontEnd }, prototypes }) {
    const tallest = Math.max(...prototypes.flatMap(({ shape }) => shape.map(Math.abs)));
    return {
        ...frontEnd,
        headroom: Math.max(0, Math.floor(Math.log2(normaliserLength(frontEnd) / (2 * tallest)))),
    };
}
function seedsFor({ fit, peaks }, labels, rangeEnd) {
    const above = peaks.map((peak, label) => {
        const shape = fit.prototypes[label].above;
        return (shape && {
            ...peak,
            means: fit.discriminants.map(({ weights, scale, offset }) => offset + scale * dot(weights, shape)),
        });
    });
    return {
        labels,
        peaks,
        above: above.every((peak) => peak !== undefined) ? { energy: rangeEnd, peaks: above } : undefined,
    };
}
/** Below the lowest band, the width of its main peak grows as 1 / energy. */
function leastEnergy({ frontEnd, energies }, { peaks, medianEnergy }) {
    const weak = Math.min((medianEnergy * commonSigma(peaks)) / WEAK_SIGMA, quantiles(energies, [MOST_WEAK])[0]);
    return Math.max(frontEnd.minEnergy, Math.ceil(weak * energyUnit(frontEnd)));
}
/** `measured` are the traces that `scored` holds, which are nearly all; only the others go through the chain again. */
function countStatuses(datapath, all, measured, scored) {
    const statuses = {};
    const count = (status) => (statuses[status] = (statuses[status] ?? 0) + 1);
    const unit = energyUnit(datapath.frontEnd);
    scored.energies.forEach((counts, row) => {
        const energy = Math.round(counts * unit);
        const decision = decide(scored.amplitudes.map((values) => values[row]), energy, datapath);
        count(energy < datapath.frontEnd.minEnergy ? "weak" : typeof decision === "number" ? "ok" : decision);
    });
    for (const samples of all)
        if (!measured.has(samples))
            count(referenceAnswer(datapath, samples).status);
    return statuses;
}
function calibrate(all, settings) {
    const { method = "lda", species = 2, gain = 1 } = settings;
    const { recording, preparation, census } = surveyChannel(all, settings);
    const { traces, geometry } = recording;
    const { shapes: surveyed, labels } = census;
    const [from, to] = energyRange(census, species, settings);
    const inRange = surveyed.traces.filter((_, row) => surveyed.energies[row] >= from && surveyed.energies[row] <= to);
    const aboveRange = surveyed.traces.filter((_, row) => surveyed.energies[row] > to);
    requirePulses(inRange.length, "clean pulses lie in the energy range");
    const outcome = runMethods({ ...recording, species, preparation, labels, inRange, aboveRange }, method);
    const { fit } = outcome;
    const shapes = extractShapes(traces, surveyed.traces, withHeadroom(fit));
    requirePulses(shapes.table.rows, "pulses fit the method's window");
    const scored = {
        amplitudes: fit.discriminants.map((pair) => amplitudesOf(shapes.table, pair)),
        energies: shapes.energies,
    };
    const followed = followEnergy(scored, seedsFor(outcome, rowLabels(shapes, labels), to));
    const minEnergy = settings.minEnergy === undefined ? leastEnergy(shapes, followed.bands[0]) : shapes.frontEnd.minEnergy;
    const frontEnd = { ...shapes.frontEnd, minEnergy };
    const model = {
        species,
        adcBits: geometry.adcBits,
        traceLength: traces.reduce((longest, { length }) => Math.max(longest, length), 0),
        frontEnd,
        discriminants: fit.discriminants.map(({ weights, scale, offset }) => ({
            weights: weights.map((weight, b) => weight / frontEnd.segments[b]),
            scale: scale * normaliserLength(frontEnd),
            offset,
        })),
        bands: followed.bands.map((band) => cutBand(band, outcome.peaks, energyUnit(frontEnd))),
    };
    const statuses = countStatuses(toDatapath(model), all, new Set(pick(traces, shapes.traces)), scored);
    const answered = (statuses.ok ?? 0) / all.length;
    const digits = (values, count) => values.map((value) => rounded(value, count));
    return {
        status: "calibrated",
        method,
        noise: rounded(geometry.noise, 3),
        riseTime: geometry.rise,
        energyUnit: settings.gain === undefined ? "counts" : "MeVee",
        energyScale: gain / energyUnit(frontEnd),
        energyRange: [rounded(gain * from, 4), rounded(gain * to, 4)],
        ...model,
        prototypes: fit.prototypes.map(({ pulses, shape, spread, above }) => ({
            pulses: Math.round(pulses),
            shape: digits(shape, 8),
            spread: digits(spread, 4),
            ...(above && { above: digits(above, 8) }),
        })),
        separation: rounded(census.separation, 3),
        comparison: outcome.all,
        statuses,
        warnings: [
            ...outcome.warnings,
            ...(frontEnd.baseline > 1.2 * geometry.quiet + 1
                ? [`the baseline reaches into the pulses, which begin near sample ${geometry.quiet}`]
                : []),
            ...(answered < GOOD_ANSWERED ? [`only ${Math.round(100 * answered)}% of traces get an answer`] : []),
        ],
        drift: driftReference(census, [from, to], species),
        plots: plotData(surveyed, shapes, scored.amplitudes, followed.labels, { species, gain }),
    };
}
/** Calibrates one channel from unlabelled traces. The same traces and settings give the same result. */
export function calibrateChannel(traces, settings = {}) {
    try {
        return withTables(() => calibrate(traces, settings));
    }
    catch (error) {
        if (!(error instanceof Refusal))
            throw error;
        return { status: "refused", reason: error.reason, detail: error.message };
    }
}
