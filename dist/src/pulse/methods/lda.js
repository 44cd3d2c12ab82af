// The default method: Fisher's discriminant, with the window, timing and shrinkage that do best on held-out pulses.
import { ClassMoments, NO_CLASS, withTables } from "../../kernels/cluster.js";
import { speciesPairs } from "../datapath.js";
import { amplitudesOf, bestMerit, fisher } from "../fisher.js";
import { openPreparation, prepare, usualTiming } from "../prepare.js";
import { extractShapes, rowLabels, withoutOutliers } from "../shapes.js";
import { median, pick, separation, thin, where } from "../statistics.js";
import { gradedEdges, roomAfter, roomBefore, timeScale, withWindow } from "../window.js";
import { classMoments, crispMemberships, prototypeOf } from "./method.js";
/** In rise times. */
const WINDOWS = [3, 1, 8, Infinity];
const SHRINKAGES = [0.02, 0.001, 0.2];
/**
 * In twentieths. Timed late on its rise, a slow pulse begins where a fast one has no signal yet; a weight there tells
 * them apart whatever the fast one's exact shape, which takes out most of its dependence on energy.
 */
const FRACTIONS = [2, 10, 14];
const FOLDS = 3;
/** Per species, the pulses that judge a candidate. */
const MOST_JUDGED = 450;
const ENERGY_SLICES = 8;
/** This share of errors halves a candidate's merit. */
const HALVING_ERRORS = 0.01;
function windowFor(task, preparation, after) {
    const { window } = task.settings;
    const start = Math.min(preparation.before, window?.before ?? Infinity);
    const edges = gradedEdges(task, start, window?.after ?? Math.min(after, roomAfter(task, preparation)));
    // Quiet samples between the baseline and the pulse let the weights correct the baseline's own error.
    const quiet = Math.min(roomBefore(task, preparation), start + timeScale(task));
    const before = window?.before ?? (quiet - start >= timeScale(task) / 4 ? quiet : start);
    return withWindow(preparation, before > start ? [-before, ...edges] : edges, "gate");
}
/** The share of a pair's pulses that a cut midway between their medians gets wrong, slice by slice in energy. */
function errorRate(scores, labels, byEnergy, pair) {
    let wrong = 0;
    for (let slice = 0; slice < ENERGY_SLICES; slice++) {
        const rows = byEnergy.slice((slice * byEnergy.length) / ENERGY_SLICES, ((slice + 1) * byEnergy.length) / ENERGY_SLICES);
        const [lower, higher] = pair.map((label) => pick(scores, rows.filter((row) => labels[row] === label)));
        const cut = ((lower.length > 2 ? median(lower) : 0) + (higher.length > 2 ? median(higher) : 1)) / 2;
        wrong += lower.filter((score) => score >= cut).length + higher.filter((score) => score < cut).length;
    }
    return wrong / byEnergy.length;
}
/**
 * One candidate per shrinkage. Its merit is the cross-validated figure of merit of its worst pair in the energy range,
 * lowered for errors anywhere in the spectrum: weights can be sharp in the range and blind outside it.
 */
function judge(task, judged, timing, after, shrinkages) {
    return withTables(() => {
        const frontEnd = windowFor(task, openPreparation(task, timing), after);
        const shapes = extractShapes(task.traces, judged.traces, frontEnd);
        const { table, energies } = shapes;
        const [labels, inRange] = [rowLabels(shapes, task.labels), rowLabels(shapes, judged.inRange)];
        const clean = withoutOutliers(table, inRange, task.species);
        const pairs = speciesPairs(task.species);
        const heldOut = shrinkages.map(() => pairs.map(() => new Float64Array(table.rows)));
        const moments = new ClassMoments(table, task.species);
        for (let fold = 0; fold < FOLDS; fold++) {
            moments.assign(clean.map((label, row) => (row % FOLDS === fold ? NO_CLASS : label)));
            const classes = Array.from({ length: task.species }, (_, label) => moments.of(label));
            if (classes.some(({ count }) => count < 2))
                return [];
            shrinkages.forEach((shrinkage, s) => pairs.forEach(([a, b], pair) => {
                const scores = amplitudesOf(table, fisher(classes[a], classes[b], shrinkage));
                for (let row = fold; row < table.rows; row += FOLDS)
                    heldOut[s][pair][row] = scores[row];
            }));
        }
        const byEnergy = [...energies.keys()].sort((a, b) => energies[a] - energies[b]);
        // A pulse that a candidate cannot time is half an error.
        const untimed = (1 - table.rows / judged.traces.length) / 2;
        return shrinkages.map((shrinkage, s) => {
            const merit = Math.min(...pairs.map(([a, b], pair) => separation(heldOut[s][pair], inRange, a, b)));
            const errors = pairs.reduce((sum, pair, p) => sum + errorRate(heldOut[s][p], labels, byEnergy, pair), untimed);
            return { timing, after, shrinkage, merit: merit / (1 + (errors / HALVING_ERRORS) ** 2) };
        });
    });
}
/** A later candidate must win by more than the chance of `pulses` pulses would give it. */
const winner = (candidates, pulses) => candidates.reduce((best, next) => (next.merit > best.merit * (1 + 1.5 / Math.sqrt(pulses)) ? next : best));
function timings({ settings }, usual) {
    return [
        usual,
        ...(settings.filter === undefined && usual.filter >= 4 ? [{ ...usual, filter: usual.filter >> 1 }] : []),
        ...(settings.fraction === undefined ? FRACTIONS.map((fraction) => ({ ...usual, fraction })) : []),
    ];
}
/** The timing is chosen on the first window, then the window and the shrinkage for that timing. */
function choose(task, usual) {
    const inRange = new Int8Array(task.labels.length).fill(NO_CLASS);
    for (const trace of task.inRange)
        inRange[trace] = task.labels[trace];
    const traces = Array.from({ length: task.species }, (_, label) => thin(where(task.labels.length, (trace) => task.labels[trace] === label), MOST_JUDGED)).flat();
    const judged = { traces, inRange };
    const pulses = traces.filter((trace) => inRange[trace] !== NO_CLASS).length;
    const room = roomAfter(task, task.preparation);
    const windows = [...new Set(WINDOWS.map((rises) => Math.min(rises * timeScale(task), room)))];
    const first = { timing: usual, after: windows[0], shrinkage: SHRINKAGES[0], merit: 0 };
    const timed = timings(task, usual).flatMap((timing) => judge(task, judged, timing, first.after, [first.shrinkage]));
    const best = winner([first, ...timed], pulses);
    const tried = task.settings.window ? [first.after] : windows;
    return winner([best, ...tried.flatMap((after) => judge(task, judged, best.timing, after, SHRINKAGES))], pulses);
}
export function fitLda(task) {
    const usual = usualTiming(task);
    const { timing, after, shrinkage } = choose(task, usual);
    const preparation = timing === usual ? task.preparation : prepare(task, timing);
    const shapes = extractShapes(task.traces, task.inRange, windowFor(task, preparation, after));
    const { labels, classes } = classMoments(task, shapes);
    return {
        shapes,
        memberships: crispMemberships(labels, task.species),
        prototypes: classes.map(prototypeOf),
        discriminants: speciesPairs(task.species).map(([a, b]) => bestMerit(classes[a], classes[b], shrinkage)),
    };
}
