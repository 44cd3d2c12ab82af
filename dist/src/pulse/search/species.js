// Decides whether a channel holds the wanted number of species, and which pulse is of which.
import { ClassMoments, NO_CLASS, withTables } from "../../kernels/cluster.js";
import { followEnergy, labelledPeaks } from "../bands.js";
import { speciesPairs } from "../datapath.js";
import { amplitudesOf, fisher } from "../fisher.js";
import { MIN_PULSES, Refusal, requirePulses } from "../refusal.js";
import { extractShapes, medianShape, selectRows, withoutOutliers } from "../shapes.js";
import { median, pick, quantiles, separation, thin, where } from "../statistics.js";
import { gradedEdges, isFast, roomAfter, timeScale, withWindow } from "../window.js";
import { bestSplit, cutAt, heldOutScores } from "./split.js";
import { convincing, findValley, findValleyInRange } from "./valley.js";
/** In rise times, likeliest first. The species of a fast scintillator differ in its long tail. */
const WINDOWS = { slow: [3, 30, 1], fast: [30, 8, 3] };
const MOST_SEARCHED = 1500;
const ENERGY_SLICES = 8;
const LEAST_SPECIES = 10;
/** Cutting a flat distribution in half gives a figure of merit of 1.73. */
const LEAST_SEPARATION = 1.75;
/** The energies over which D has two peaks, as in the paper's figure 1. */
function mixedByDistance({ areas, energies }) {
    const edges = quantiles(energies, Array.from({ length: ENERGY_SLICES + 1 }, (_, slice) => slice / ENERGY_SLICES));
    const mixed = where(ENERGY_SLICES, (slice) => {
        const rows = where(energies.length, (row) => energies[row] >= edges[slice] && energies[row] <= edges[slice + 1]);
        return convincing(findValleyInRange(pick(areas, rows)));
    });
    return mixed.length > 0 ? [edges[mixed[0]], edges[mixed.at(-1) + 1]] : undefined;
}
/** Noise at low energy, or a shape that moves with energy, can fill a valley that a part of the spectrum shows. */
function searchRanges(shapes) {
    const [low, middle, high] = quantiles(shapes.energies, [0.25, 0.5, 0.75]);
    const mixed = mixedByDistance(shapes);
    const ranges = [
        [0, Infinity],
        [middle, Infinity],
        [0, middle],
        [low, high],
        [high, Infinity],
    ];
    return mixed ? [mixed, ...ranges] : ranges;
}
/**
 * Two lines of one species differ in shape too, if its shape follows energy. True species also differ where they
 * come closest in energy.
 */
function differAtOneEnergy(scores, energies, labels) {
    const order = where(labels.length, (row) => labels[row] !== NO_CLASS).sort((a, b) => energies[a] - energies[b]);
    const meetings = where(order.length - 1, (i) => labels[order[i]] !== labels[order[i + 1]]).map((i) => order.slice(i, i + 2));
    return (meetings.some(([a, b]) => energies[b] < 2 * energies[a]) &&
        median(meetings.map(([a, b]) => Math.abs(scores[a] - scores[b]))) >= 0.4);
}
function divide(shapes) {
    const { table, energies } = shapes;
    for (const [from, to] of searchRanges(shapes)) {
        const inRange = thin(where(table.rows, (row) => energies[row] >= from && energies[row] <= to), MOST_SEARCHED);
        if (inRange.length < MIN_PULSES)
            continue;
        const distances = table.distancesFrom(medianShape(table, inRange));
        const [far] = quantiles(pick(distances, inRange), [0.98]);
        const rows = inRange.filter((row) => distances[row] <= far);
        const searched = selectRows(shapes, rows);
        const split = bestSplit(searched);
        if (!split || !convincing(split.valley))
            continue;
        const heldOut = heldOutScores(searched, split);
        const valley = findValley(heldOut);
        const merit = separation(heldOut, cutAt(heldOut, valley.cut));
        if (!convincing(valley) || merit < LEAST_SEPARATION)
            continue;
        const scored = { amplitudes: [amplitudesOf(table, split.discriminant)], energies };
        const seeds = new Int8Array(table.rows).fill(NO_CLASS);
        for (const row of rows)
            seeds[row] = scored.amplitudes[0][row] > split.valley.cut ? 1 : 0;
        const { labels } = followEnergy(scored, {
            labels: seeds,
            peaks: labelledPeaks(scored.amplitudes, seeds, 2),
        });
        if (!differAtOneEnergy(scored.amplitudes[0], energies, labels) || rarest(labels, 2) < LEAST_SPECIES)
            continue;
        return { labels, depth: valley.depth, separation: merit };
    }
    return undefined;
}
const rarest = (labels, species) => Math.min(...Array.from({ length: species }, (_, label) => labels.filter((own) => own === label).length));
/** Divides the group with the deepest valley until there are `wanted` groups, or no group divides. */
function divideRepeatedly(shapes, wanted) {
    const labels = new Int8Array(shapes.table.rows);
    let [found, weakest] = [1, Infinity];
    for (; found < wanted; found++) {
        const divisions = Array.from({ length: found }, (_, group) => {
            const rows = where(labels.length, (row) => labels[row] === group);
            const division = withTables(() => divide(selectRows(shapes, rows)));
            return division ? [{ ...division, rows }] : [];
        }).flat();
        const best = divisions.sort((a, b) => b.depth - a.depth).at(0);
        if (!best)
            break;
        best.rows.forEach((row, i) => (labels[row] = [NO_CLASS, labels[row], found][best.labels[i] + 1]));
        weakest = Math.min(weakest, best.separation);
    }
    return { labels, found, weakest };
}
/** Sorts all pulses again, now with a discriminant for each pair of species over the whole spectrum. */
function polish({ table, energies }, labels, species) {
    const moments = new ClassMoments(table, species);
    moments.assign(withoutOutliers(table, labels, species));
    const amplitudes = speciesPairs(species).map(([a, b]) => amplitudesOf(table, fisher(moments.of(a), moments.of(b), 0.02)));
    const scored = { amplitudes, energies };
    const polished = followEnergy(scored, {
        labels,
        peaks: labelledPeaks(scored.amplitudes, labels, species),
    }).labels;
    return rarest(polished, species) < LEAST_SPECIES ? labels : polished;
}
/** The species from the earliest centre of gravity to the latest: an order that like detectors share. */
function fastestFirst({ table, traces, frontEnd }, byTrace, species) {
    let edge = 0;
    const moments = table.project(frontEnd.segments.map((length) => length * ((edge += length) - length / 2)));
    const centres = Array.from({ length: species }, (_, label) => median(pick(moments, where(table.rows, (row) => byTrace[traces[row]] === label))));
    return where(species, () => true).sort((a, b) => centres[a] - centres[b]);
}
export function findSpecies(recording, preparation, species) {
    const { traces } = recording;
    const room = roomAfter(recording, preparation);
    let first;
    let most = 1;
    const windows = isFast(recording) ? WINDOWS.fast : WINDOWS.slow;
    for (const after of new Set(windows.map((rises) => Math.min(rises * timeScale(recording), room)))) {
        const frontEnd = withWindow(preparation, gradedEdges(recording, preparation.before, after), "gate");
        const shapes = extractShapes(traces, [...traces.keys()], frontEnd, { subsample: true });
        first ??= shapes;
        requirePulses(first.table.rows, `of ${traces.length} traces hold a clean pulse`);
        const { labels, found, weakest } = divideRepeatedly(shapes, species);
        most = Math.max(most, found);
        if (found < species)
            continue;
        const byTrace = new Int8Array(traces.length).fill(NO_CLASS);
        polish(shapes, labels, species).forEach((label, row) => (byTrace[shapes.traces[row]] = label));
        const order = fastestFirst(first, byTrace, species);
        return { labels: byTrace.map((label) => order.indexOf(label)), separation: weakest, shapes: first };
    }
    const pulses = `${first?.table.rows} clean pulses`;
    throw most === 1
        ? new Refusal("one-species", `${pulses} form one group: there is one species, or the shapes are too alike`)
        : new Refusal("no-separation", `${pulses} form only ${most} groups of the ${species} wanted`);
}
