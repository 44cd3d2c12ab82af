// First guesses at a second group among the pulses of one.
import { groups, maxIndex } from "d3-array";
import { copyOf, zeros } from "../../support/scratch.js";
import { valuesAt } from "../curves.js";
import { allRows, marked, pick, pickRows, rowsBetween, rowsInOrder, thin } from "../rows.js";
import { difference, dot, filled, histogram, product, solve } from "../statistics.js";
import { covarianceAt, somePulses } from "./mixture.js";
/** Where, as shares of the segments, the tail of a charge comparison may start. */
const TAILS = [0.5, 0.25, 0.75];
/** The share of a group's pulses that are looked at as far ones, and how many of them are tried as a centre. */
const FAR_SHARE = 0.12;
const [MOST_FAR, MOST_CENTRES, CLUSTERS] = [600, 120, 3];
/** A dip in a spectrum of so many bins is tried from this many standard deviations. */
const [SPECTRUM_BINS, LEAST_DIP] = [24, 3];
/** The slower half of the pulses at each energy, by their tails. */
function halves({ segments }, residuals) {
    return TAILS.map((share) => {
        const tail = Float64Array.from(segments, (length, b) => (b >= share * segments.length ? length : 0));
        return rowsBetween(residuals.project(tail), 0, Infinity);
    });
}
/** The furthest pulses may be all of a very rare species, or only pile-up. So a third of those taken are the last. */
function favouringLast(rows, most) {
    const last = Math.max(0, rows.length - most / 3);
    return Int32Array.of(...thin(rows.subarray(0, last), (2 * most) / 3), ...rows.subarray(last));
}
/** Far pulses that lie near one another. Each is tried as the offset of a rare group, for the likelihood that it gains. */
function farClusters({ grid, places }, group, residuals) {
    const { squares, law } = group;
    const order = rowsInOrder(squares.map((square) => square + 1));
    const far = favouringLast(order.subarray(Math.floor((1 - FAR_SHARE) * order.length)), MOST_FAR);
    const [table, own] = [residuals.subset(far), pick(squares, far)];
    const zones = groups(far.keys(), (i) => covarianceAt(grid, group, places[far[i]]));
    const variances = valuesAt(law, pick(places, far));
    const gains = Array.from(favouringLast(allRows(far.length), MOST_CENTRES), (centre) => {
        const offset = copyOf(table.row(centre));
        const gain = zeros(far.length);
        for (const [covariance, rows] of zones) {
            const direction = solve(covariance, offset);
            const [products, length] = [table.project(direction), dot(direction, offset)];
            for (const i of rows) {
                const apart = own[i] * variances[i] + length - 2 * products[i];
                // A species with long, noisy light scatters in proportion to its distance.
                const allowed = variances[i] + (0.02 * length) / table.columns;
                if (i !== centre && apart < 4 * table.columns * allowed)
                    gain[i] = Math.max(0, Math.min(Math.log((8 + own[i]) / (8 + apart / allowed)), 2));
            }
        }
        return gain;
    });
    const free = filled(far.length, 1);
    return Array.from({ length: gains.length > 0 ? CLUSTERS : 0 }, () => {
        const totals = gains.map((gain) => dot(gain, free));
        const members = rowsBetween(gains[totals.indexOf(Math.max(...totals))], 1e-9, Infinity).filter((i) => free[i]);
        for (const i of members)
            free[i] = 0;
        return pickRows(far, members);
    });
}
/** The pulses above the energy at which the band moves furthest for its width: it may have leapt to another species. */
function aboveLeap({ grid, places }, group) {
    const { curve, law, counts } = group;
    const leaps = curve.slice(1).map((line, knot) => {
        const step = difference(line, curve[knot]);
        return (dot(step, solve(covarianceAt(grid, group, knot), step)) /
            (law[knot] + law[knot + 1]) /
            Math.sqrt(1 + Math.min(counts[knot], counts[knot + 1])));
    });
    return rowsBetween(places, leaps.indexOf(Math.max(...leaps)) + 0.5, Infinity);
}
/** The pulses above the spectrum's deepest dip, if it has one: a capture line may stand beyond another species' end. */
function aboveDip({ energies }) {
    const logs = energies.map(Math.log);
    const [from, to] = [logs[0], logs.at(-1) + 1e-9];
    const counts = Array.from(histogram(logs, from, to, SPECTRUM_BINS));
    const depths = counts.map((count, bin) => {
        const lesser = Math.min(Math.max(0, ...counts.slice(0, bin)), Math.max(0, ...counts.slice(bin + 1)));
        return (lesser - count) / Math.sqrt(lesser + count + 1);
    });
    const dip = maxIndex(depths);
    return depths[dip] > LEAST_DIP
        ? [rowsBetween(logs, from + ((dip + 0.5) * (to - from)) / SPECTRUM_BINS, Infinity)]
        : [];
}
/** Each guess marks some of all the pulses. `rows` are the group's, strays included. */
export function* firstGuesses(all, whole, rows) {
    const pulses = somePulses(all, rows);
    const group = { ...whole, squares: pick(whole.squares, rows) };
    const residuals = pulses.table.residuals(pulses.places, group.curve);
    const mark = (part) => marked(all.table.rows, pickRows(rows, part));
    for (const part of halves(pulses, residuals))
        yield { part: product(mark(part), whole.members), rare: false };
    for (const part of farClusters(pulses, group, residuals))
        yield { part: mark(part), rare: true };
    for (const part of [...aboveDip(pulses), aboveLeap(pulses, group)])
        yield { part: product(mark(part), whole.members), rare: true };
}
