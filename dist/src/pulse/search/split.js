// Splits pulses in two without labels: from many starts, a discriminant and its classes refine one another.
import { EigenvalueDecomposition } from "ml-matrix";
import { ClassMoments, withTables } from "../../kernels/cluster.js";
import { amplitudesOf, fisher } from "../fisher.js";
import { fuzzyCMeans, hardLabels } from "../fuzzy.js";
import { difference, selectRows, windowRms } from "../shapes.js";
import { quantiles, where } from "../statistics.js";
import { convincing, deeper, findValley, findValleyInRange } from "./valley.js";
/**
 * The least RMS difference of two species' shapes, as a share of the mean sample. Runs of one detector under
 * changed conditions also split cleanly, but differ by less.
 */
const LEAST_CONTRAST = 0.018;
const LEAST_CLASS = 5;
const SHRINKAGE = 0.02;
const MOST_ROUNDS = 20;
const FOLDS = 4;
/** The sampling phase matters to a pulse that begins within this many samples of its timing point. */
const FAST_ONSET = 12;
const PHASE_BINS = 6;
/** Of the variance of the labels. */
const MOST_PHASE_SHARE = 0.1;
/** A valley this empty cannot be bettered, so the other starts are spared. */
const CLEAN_RATIO = 0.02;
export function cutAt(values, cut) {
    const labels = new Int8Array(values.length);
    for (let row = 0; row < labels.length; row++)
        labels[row] = values[row] > cut ? 1 : 0;
    return labels;
}
/** First guesses, likeliest first. Those far from the median find a rare species. */
function* starts({ table, energies, areas }, moments) {
    moments.assign(new Int8Array(table.rows));
    const axes = new EigenvalueDecomposition(moments.of(0).covariance, { assumeSymmetric: true })
        .eigenvectorMatrix;
    const [first, second] = [1, 2].map((rank) => table.project(axes.getColumn(Math.max(0, table.columns - rank))));
    for (const values of [areas, first, second]) {
        const valley = findValleyInRange(values);
        if (convincing(valley))
            yield cutAt(values, valley.cut);
    }
    yield hardLabels(fuzzyCMeans(table, 2).memberships);
    for (const values of [first, energies, second]) {
        for (const cut of quantiles(values, [0.5, 0.1, 0.9]))
            yield cutAt(values, cut);
    }
}
/**
 * A pulse that rises within a few samples looks different at each sampling phase, and that can split cleanly. No
 * species knows the phase of the ADC's clock. Where the phases are not spread, the pulses are locked to that clock.
 */
function followsPhase(labels, phases) {
    const counts = Array.from({ length: PHASE_BINS }, () => [0, 0]);
    phases.forEach((phase, row) => counts[Math.min(Math.floor(phase * PHASE_BINS), PHASE_BINS - 1)][labels[row]]++);
    if (counts.filter(([zeros, ones]) => zeros + ones > labels.length / 30).length < PHASE_BINS - 2)
        return false;
    const ones = counts.reduce((sum, bin) => sum + bin[1], 0);
    const unexplained = counts.reduce((sum, bin) => sum + (bin[0] * bin[1]) / (bin[0] + bin[1] || 1), 0);
    const explained = 1 - unexplained / (ones * (1 - ones / labels.length));
    return explained > MOST_PHASE_SHARE + (3 * PHASE_BINS) / labels.length;
}
function refine({ table, frontEnd, phases }, moments, start) {
    moments.assign(start);
    for (let round = 1;; round++) {
        const [zero, one] = [moments.of(0), moments.of(1)];
        if (Math.min(zero.count, one.count) < LEAST_CLASS)
            return undefined;
        const discriminant = fisher(zero, one, Math.max(SHRINKAGE, table.columns / table.rows));
        const scores = amplitudesOf(table, discriminant);
        const valley = findValley(scores);
        const labels = cutAt(scores, convincing(valley) ? valley.cut : 0.5);
        const moved = moments.assign(labels);
        if (moved > table.rows / 1000 && round < MOST_ROUNDS)
            continue;
        const contrast = windowRms(difference(one.mean, zero.mean), frontEnd.segments);
        const sampling = frontEnd.before <= FAST_ONSET && followsPhase(labels, phases);
        return contrast >= LEAST_CONTRAST && !sampling ? { discriminant, valley } : undefined;
    }
}
/** The split with the deepest valley, as seen on the pulses that gave it. */
export function bestSplit(shapes) {
    return withTables(() => {
        const moments = new ClassMoments(shapes.table, 2);
        let best;
        for (const start of starts(shapes, moments)) {
            const split = refine(shapes, moments, start);
            if (split && (!best || deeper(split.valley, best.valley)))
                best = split;
            if (best && convincing(best.valley) && best.valley.ratio <= CLEAN_RATIO)
                break;
        }
        return best;
    });
}
/**
 * Each pulse's score by a split that was found, from the start, without it. A search this free finds a valley in
 * any small sample; only a real one shows again in pulses that it has not seen.
 */
export function heldOutScores(shapes, whole) {
    const { table } = shapes;
    const reference = amplitudesOf(table, whole.discriminant);
    const middle = reference.reduce((sum, score) => sum + score, 0) / table.rows;
    // A fold that finds nothing scores its pulses in the valley, which counts against the split.
    const scores = new Float64Array(table.rows).fill(whole.valley.cut);
    for (let fold = 0; fold < FOLDS; fold++) {
        // Folds take runs of three, so that neither a sorted nor an alternating file puts one species in one fold.
        const held = (row) => Math.floor(row / 3) % FOLDS === fold;
        const split = withTables(() => bestSplit(selectRows(shapes, where(table.rows, (row) => !held(row)))));
        if (!split)
            continue;
        const own = amplitudesOf(table, split.discriminant);
        const flipped = own.reduce((sum, score, row) => sum + score * (reference[row] - middle), 0) < 0;
        for (const row of where(table.rows, held))
            scores[row] = flipped ? 1 - own[row] : own[row];
    }
    return scores;
}
