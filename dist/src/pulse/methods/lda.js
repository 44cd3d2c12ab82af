// The default method: Fisher's discriminant, with the window, timing and shrinkage that promise the fewest errors.
import { cross, greatest, sum } from "d3-array";
import { speciesPairs } from "../../cores/pulse/datapath.js";
import { withTables } from "../../kernels/workspace.js";
import { withScratch, zeros } from "../../support/scratch.js";
import { EnergyGrid, meanLine, overValuesAt, sharedKnots, usualLaw, valuesAt, } from "../curves.js";
import { AMPLITUDE_LIMIT } from "../cuts.js";
import { between, fisherWeights } from "../fisher.js";
import { openPreparation, prepare, usualTiming } from "../prepare.js";
import { marked, pick, rowsOf, thin } from "../rows.js";
import { extractShapes } from "../shapes.js";
import { difference, dot, filled, plus, product, quotient, scaled, total } from "../statistics.js";
import { gradedEdges, roomAfter, roomBefore, timeScale, withWindow } from "../window.js";
import { speciesMoments } from "./method.js";
/** In rise times. */
const WINDOWS = [1, 3, 8, 24, Infinity];
const SHRINKAGES = [0.02, 0.001, 0.2];
/** In twentieths. */
const FRACTIONS = [2, 10, 14];
/** Per species, the pulses that judge a candidate. */
const MOST_JUDGED = 600;
/** A rare species borrows the commonest one's covariance, with the weight of this many pulses a segment. */
const BORROWED = 2;
/** A pulse within about this share of the gap from the cut is partly an error: it may fall either way in another run. */
const NEAR_CUT = 0.04;
/** Where no pulse comes near the cut, narrower peaks still leave more room for drift. This is their price in errors. */
const VARIANCE_COST = 0.1;
function windowFor(task, preparation, after) {
    const { window } = task.settings;
    const start = Math.min(preparation.lead, window?.before ?? Infinity);
    const edges = gradedEdges(task, start, window?.after ?? Math.min(after, roomAfter(task, preparation)));
    // Quiet samples between the baseline and the pulse let the weights correct the baseline's own error.
    const quiet = Math.min(roomBefore(task, preparation), start + timeScale(task));
    const before = window?.before ?? (quiet - start >= timeScale(task) / 4 ? quiet : start);
    return withWindow(preparation, before > start ? [-before, ...edges] : edges, "gate");
}
/** A table's pulses, ready to be fitted many times. */
class Sample {
    members;
    #shapes;
    #grid;
    #places;
    #inRange;
    /** Noise makes the weakest pulses count most, but those that no weights could sort must not. */
    #relevance;
    constructor({ found, inRange, traces }, shapes) {
        this.#shapes = shapes;
        this.#grid = new EnergyGrid(shapes.energies);
        this.#places = this.#grid.placesOf(shapes.energies);
        this.#inRange = pick(marked(traces.count, inRange), shapes.traces);
        this.#relevance = pick(found.overlaps, shapes.traces).map((overlap) => 1 / (1 + (2 * overlap) ** 3) + 1e-6);
        this.members = found.memberships.map((line) => pick(line, shapes.traces));
    }
    /** From the rows that `taken` marks. */
    fit(taken) {
        const [grid, places, { table }] = [this.#grid, this.#places, this.#shapes];
        const law = usualLaw(grid);
        const own = this.members.map((all) => {
            const members = product(all, taken);
            const curve = grid.fit(table, places, overValuesAt(members, law, places), quotient(filled(grid.knots, 1), law));
            const weights = product(members, this.#relevance);
            const scatter = withTables(() => table.residuals(places, curve).outerProducts(scaled(weights, 1 / total(weights))));
            const inRange = grid.totals(places, product(members, this.#inRange)).map((count) => count + 1e-9);
            const centre = meanLine(curve, inRange);
            const travel = spreadOf(curve, centre, inRange);
            return { size: total(members), curve, counts: grid.totals(places, weights), scatter, centre, travel };
        });
        const main = greatest(own, ({ size }) => size);
        return own.map((species) => {
            const share = (BORROWED * table.columns) / (BORROWED * table.columns + species.size);
            return { ...species, scatter: plus(scaled(species.scatter, 1 - share), share, main.scatter) };
        });
    }
    /** The errors, by share of each species, that a cut midway between two curves makes in the rows that `taken` marks. */
    cost(species, pair, weights, taken) {
        const scores = this.#shapes.table.project(weights);
        const [from, to] = pair.map((label) => valuesAt(Float64Array.from(species[label].curve, (line) => dot(line, weights)), this.#places));
        return sum(pair, (label, side) => {
            const members = this.members[label];
            let [cost, count] = [0, 1e-9];
            for (let row = 0; row < scores.length; row++) {
                const weight = members[row] * taken[row];
                if (weight === 0)
                    continue;
                const position = (scores[row] - from[row]) / Math.max(to[row] - from[row], 1e-9);
                const towards = side ? 1 - position : position;
                cost +=
                    weight *
                        (1 / (1 + Math.exp((0.5 - towards) / NEAR_CUT)) + VARIANCE_COST * Math.min(towards ** 2, 0.25));
                count += weight;
            }
            return cost / count / 2;
        });
    }
}
/** The covariance of a curve's lines. */
function spreadOf(curve, mean, counts) {
    const all = total(counts);
    const { length } = curve[0];
    const spread = zeros(length * length);
    curve.forEach((line, knot) => {
        const away = difference(line, mean);
        for (let i = 0; i < length; i++)
            for (let k = 0; k < length; k++)
                spread[i * length + k] += (counts[knot] / all) * away[i] * away[k];
    });
    return spread;
}
function weightsOf(species, pair, { shrinkage, level }) {
    const shared = sharedKnots(species[pair[0]].counts, species[pair[1]].counts);
    const [zero, one] = pair.map((label) => {
        const { curve, scatter, centre, travel } = species[label];
        return level
            ? { mean: centre, covariance: plus(scatter, 1, travel) }
            : { mean: meanLine(curve, shared), covariance: scatter };
    });
    return fisherWeights(zero, one, shrinkage);
}
/** The costs of candidates that share a timing and a window. Each half of the pulses judges the other half's weights. */
function judge(task, judged, candidates) {
    return withTables(() => {
        const [{ timing, after }] = candidates;
        const shapes = extractShapes(task.traces, judged, windowFor(task, openPreparation(task, timing), after));
        if (shapes.table.rows < judged.length / 2)
            return candidates.map(() => Infinity);
        const sample = new Sample(task, shapes);
        const halves = [0, 1].map((half) => filled(shapes.table.rows, 0).map((_, row) => (row + half) % 2));
        const fits = halves.map((half) => sample.fit(half));
        const pairs = speciesPairs(task.species);
        // A pulse that a candidate cannot time is half an error.
        const untimed = (1 - shapes.table.rows / judged.length) / 2;
        return candidates.map((candidate) => {
            const costs = cross([0, 1], pairs, (half, pair) => sample.cost(fits[half], pair, weightsOf(fits[half], pair, candidate), halves[1 - half]));
            return untimed + costs.reduce((all, cost) => all + cost) / 2;
        });
    });
}
function timings({ settings }, usual) {
    return [
        ...(settings.filter === undefined && usual.filter >= 4 ? [{ ...usual, filter: usual.filter >> 1 }] : []),
        ...(settings.fraction === undefined ? FRACTIONS.map((fraction) => ({ ...usual, fraction })) : []),
    ];
}
/** The window is chosen first, then the timing, then the form of the weights. */
function choose(task, usual) {
    const labels = task.found.labels.map((label, trace) => (task.weighed[trace] ? label : -1));
    const judged = Int32Array.from(task.found.memberships.flatMap((_, label) => Array.from(thin(rowsOf(labels, label), MOST_JUDGED))));
    const room = roomAfter(task, task.preparation);
    const windows = [...new Set(WINDOWS.map((rises) => Math.min(rises * timeScale(task), room)))];
    let best = { timing: usual, after: windows[0], shrinkage: SHRINKAGES[0], level: true, cost: Infinity };
    /** A later candidate must win by more than chance, and some by errors too. */
    const contend = (changes) => {
        const candidates = changes.map((change) => ({ ...best, ...change }));
        withScratch(() => judge(task, judged, candidates)).forEach((cost, i) => {
            // Late timing can narrow a simulated peak without limit, and peaks that move spoil one cut for all energies.
            const tricky = candidates[i].timing !== best.timing || candidates[i].level !== best.level;
            if (cost < 0.95 * best.cost - (tricky ? 1.5 / judged.length : 0))
                best = { ...candidates[i], cost };
        });
    };
    for (const after of task.settings.window ? [best.after] : windows)
        contend([{ after }]);
    for (const timing of timings(task, usual))
        contend([{ timing }]);
    contend(cross([true, false], SHRINKAGES, (level, shrinkage) => ({ level, shrinkage })));
    return best;
}
/** On the scale of a very close pair, other species and energies would lie beyond the amplitudes that the core holds. */
function withinReach({ weights, scale, offset }, species) {
    const reaches = species.flatMap(({ curve }) => curve.map((line) => Math.abs(offset + scale * dot(line, weights))));
    const factor = Math.min(1, AMPLITUDE_LIMIT / 2 / Math.max(...reaches));
    return { weights, scale: factor * scale, offset: factor * offset };
}
export function fitLda(task) {
    const usual = usualTiming(task);
    const candidate = choose(task, usual);
    const preparation = candidate.timing === usual ? task.preparation : prepare(task, candidate.timing, task.found.traces);
    const frontEnd = windowFor(task, preparation, candidate.after);
    const { shapes, memberships, prototypes } = speciesMoments(task, frontEnd);
    const all = extractShapes(task.traces, rowsOf(task.weighed, 1), frontEnd);
    const species = new Sample(task, all).fit(filled(all.table.rows, 1));
    return {
        shapes,
        memberships,
        prototypes,
        discriminants: speciesPairs(task.species).map((pair) => withinReach(between(weightsOf(species, pair, candidate), prototypes[pair[0]].shape, prototypes[pair[1]].shape), species)),
    };
}
