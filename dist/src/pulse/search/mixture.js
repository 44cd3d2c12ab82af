// Pulses as a mixture of groups. A group is a band in the space of shapes: its mean curves with energy, its scatter
// falls with energy as photon statistics and noise say, its tails are Student's t, and its share varies with energy.
import { bisector, maxIndex, sum } from "d3-array";
import { withTables } from "../../kernels/workspace.js";
import { copyOf, mapped, zeros } from "../../support/scratch.js";
import { meanLine, overValuesAt, scatterLaw, sharedKnots, usualLaw, valueAt, } from "../curves.js";
import { greatestLines, pick, pickLabels, pickRows, rowsBetween } from "../rows.js";
import { dot, filled, median, plus, product, quotient, scaled, solve, sumOfLines, total, } from "../statistics.js";
import { continueThroughNoise } from "./continuation.js";
export const somePulses = (pulses, rows) => ({
    ...pulses,
    table: pulses.table.subset(rows),
    traces: pickRows(pulses.traces, rows),
    energies: pick(pulses.energies, rows),
    places: pick(pulses.places, rows),
    pedestals: pick(pulses.pedestals, rows),
    undershoots: pick(pulses.undershoots, rows),
    baselines: pulses.baselines.map((line) => pick(line, rows)),
    phases: pulses.phases.map((line) => pick(line, rows)),
    tags: pickLabels(pulses.tags, rows),
});
/** Of Student's t. */
const FREEDOM = 8;
/** A pulse is a stray where its squared distance from a group passes this, per segment. */
const STRAY = 9;
/** A small group borrows the form of the largest one's covariance, with the weight of this many pulses a segment. */
const BORROWED = 50;
const ZONES = 4;
/** A group of more pulses has a stiffer curve. */
const STIFFENING = 800;
/** Float32 sums need this much more on a covariance's diagonal. */
const RIDGE = 1e-4;
/** Fewer pulses give no mean shape. */
export const LEAST_MEMBERS = 4;
/** Noise and photon statistics scatter a shape in different directions, so each zone of energy has its own covariance. */
const zoneOf = ({ knots }, place) => Math.floor((ZONES * place) / (knots - 0.99));
export const covarianceAt = (grid, { covariances }, place) => covariances[zoneOf(grid, place)];
/** The rows [from, to) of each zone. */
export function zonesOf({ grid, places }) {
    const byZone = bisector((place) => zoneOf(grid, place));
    return Array.from({ length: ZONES }, (_, zone) => [
        byZone.left(places, zone),
        byZone.left(places, zone + 1),
    ]);
}
const diagonalOf = (matrix, columns) => mapped(zeros(columns), (_, b) => matrix[b * (columns + 1)]);
/** Where a group has few pulses, it borrows the form of the largest group's covariance; that borrows its own mean. */
function covariancesOf(sums, weights, columns, largest) {
    const mean = (matrices) => scaled(sumOfLines(matrices), 1 / sum(weights));
    const own = mean(sums);
    const lent = largest?.covariances ?? sums.map(() => own);
    const expected = mean(lent.map((matrix, zone) => scaled(matrix, weights[zone])));
    const factor = median(quotient(diagonalOf(own, columns), diagonalOf(expected, columns))) || 1;
    const borrowed = (largest ? BORROWED : 3) * columns;
    return sums.map((products, zone) => {
        const covariance = scaled(plus(products, borrowed * factor, lent[zone]), 1 / (weights[zone] + borrowed));
        for (let at = 0; at < own.length; at += columns + 1)
            covariance[at] += RIDGE * covariance[at] + 1e-12;
        return covariance;
    });
}
function fitCourse({ table, grid, places }, seed) {
    const { members, weights, law = usualLaw(grid) } = seed;
    const precisions = overValuesAt(weights, law, places);
    // Across a gap in a large group's spectrum, a few of another's pulses must not bend its curve.
    const size = total(members);
    const stiffness = Math.max(1, size / STIFFENING);
    const curve = [...grid.fit(table, places, precisions, quotient(filled(grid.knots, stiffness), law))];
    const seenCounts = grid.totals(places, members);
    // Where noise blends two bands, `counts` will be mended.
    return { members, weights, precisions, curve, size, seenCounts, counts: copyOf(seenCounts) };
}
function fitScatter(pulses, course, largest) {
    const { table, grid, places } = pulses;
    const { members, weights, precisions, curve, size, counts, seenCounts } = course;
    return withTables(() => {
        const [residuals, zones] = [table.residuals(places, curve), zonesOf(pulses)];
        const covariances = covariancesOf(zones.map((zone) => residuals.part(...zone).outerProducts(precisions.subarray(...zone))), zones.map((zone) => total(weights.subarray(...zone))), table.columns, largest);
        const distances = zeros(table.rows);
        const logDeterminants = zones.map((zone, z) => residuals.part(...zone).mahalanobis(covariances[z], distances.subarray(...zone)));
        const seen = grid.totals(places, product(weights, distances));
        const law = scatterLaw(grid, seenCounts, scaled(seen, size / total(weights) / table.columns), largest?.law);
        const squares = overValuesAt(distances, law, places);
        return { members, weights, size, counts, curve, law, covariances, logDeterminants, squares };
    });
}
/** A group's covariance, averaged with a weight for each knot. */
export const meanCovariance = (grid, group, weights) => meanLine(Array.from(group.law, (factor, knot) => scaled(covarianceAt(grid, group, knot), factor)), weights);
/** `base` to half of a whole number; `**` takes several times as long. */
function halfPower(base, halves) {
    let result = halves & 1 ? Math.sqrt(base) : 1;
    for (let exponent = halves >> 1; exponent > 0; exponent >>= 1, base *= base)
        if (exponent & 1)
            result *= base;
    return result;
}
/** Each pulse's density in a group, up to a factor that is the same for all groups. */
function densities(pulses, group, all, first) {
    const { table, places, tags, tagCount } = pulses;
    const { columns } = table;
    const { counts, size, law, squares, members } = group;
    const precisions = quotient(first.law, law);
    // Neighbouring energies tell of one another, and a group may yet turn up where it has not been seen.
    const rates = mapped(counts, (count) => count + (2 * size) / all);
    const tagShares = filled(tagCount + 1, 0.5);
    if (tagCount > 0)
        for (let row = 0; row < tags.length; row++)
            tagShares[tags[row]] += members[row];
    const byTag = scaled(tagShares, 1 / total(tagShares));
    const found = zeros(places.length);
    for (const [zone, [from, to]] of zonesOf(pulses).entries()) {
        const factor = Math.exp((first.logDeterminants[zone] - group.logDeterminants[zone]) / columns);
        for (let row = from; row < to; row++) {
            const nearness = FREEDOM / (FREEDOM + squares[row]);
            const density = halfPower(nearness * factor * valueAt(precisions, places[row]), columns);
            found[row] =
                byTag[tags[row]] * valueAt(rates, places[row]) * density * halfPower(nearness, FREEDOM) + 1e-300;
        }
    }
    return found;
}
function reweighed(group, own, all, columns) {
    const { squares } = group;
    const [members, weights] = [zeros(own.length), zeros(own.length)];
    for (let row = 0; row < own.length; row++) {
        const share = own[row] / all[row];
        if (!(share > 1e-3) || squares[row] > STRAY * columns)
            continue;
        members[row] = share;
        weights[row] = (share * (FREEDOM + columns)) / (FREEDOM + squares[row]);
    }
    return { ...group, members, weights, size: total(members) };
}
const isGroup = (seed) => "covariances" in seed;
/** By the scatter of the larger group at each knot. */
export function distanceBy(grid, [a, b]) {
    return (offset, knot) => {
        const group = a.counts[knot] > b.counts[knot] ? a : b;
        return Math.sqrt(dot(offset, solve(covarianceAt(grid, group, knot), offset)) / group.law[knot]);
    };
}
/**
 * Expectation-maximisation. The groups keep the seeds' order; one that dwindles away is left out.
 * With fewer than `least` left, it gives none.
 */
export function fitMixture(pulses, seeds, rounds, least = 1) {
    for (let round = 1;; round++) {
        seeds = seeds.filter(({ members }) => total(members) >= LEAST_MEMBERS);
        if (seeds.length < least)
            return { groups: [], nearest: new Int8Array(pulses.table.rows) };
        const courses = seeds.map((seed) => fitCourse(pulses, seed));
        courses.forEach((a, i) => courses.slice(0, i).forEach((b, j) => {
            const [first, second] = [seeds[i], seeds[j]];
            if (isGroup(first) && isGroup(second))
                continueThroughNoise(a, b, distanceBy(pulses.grid, [first, second]));
        }));
        // A line may hold most pulses, but it knows nothing of the scatter at other energies.
        const main = maxIndex(courses, ({ counts }) => sum(counts, Math.sqrt));
        const largest = fitScatter(pulses, courses[main]);
        const fitted = courses.map((course, j) => (j === main ? largest : fitScatter(pulses, course, largest)));
        const own = fitted.map((group) => densities(pulses, group, pulses.table.rows, largest));
        const all = sumOfLines(own);
        const groups = fitted.map((group, j) => reweighed(group, own[j], all, pulses.table.columns));
        if (round === rounds)
            return { groups, nearest: greatestLines(own) };
        seeds = groups;
    }
}
export const joined = (a, b) => ({
    members: plus(a.members, 1, b.members),
    weights: plus(a.weights, 1, b.weights),
    law: a.law,
});
/** The pulses that are more likely than not a group's. */
export const rowsOfGroup = ({ members }) => rowsBetween(members, 0.5, Infinity);
/** The two mean shapes, compared at equal energy. */
export function meanShapes(a, b) {
    const shared = sharedKnots(a.counts, b.counts);
    return [a, b].map(({ curve }) => meanLine(curve, shared));
}
