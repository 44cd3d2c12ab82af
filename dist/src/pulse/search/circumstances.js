// What is settled before a pulse arrives: the baseline under it, and the phase of the ADC's clock. These change a
// recorded shape, but no species knows them. So their effect is taken out, and groups that follow them are one.
import { sum } from "d3-array";
import { zeros } from "../../support/scratch.js";
import { overValuesAt, valueAt } from "../curves.js";
import { allRows, marked, pick, rowsBetween } from "../rows.js";
import { difference, dot, filled, histogram, kolmogorovDistance, plus, product, quantiles, quotient, scaled, solve, } from "../statistics.js";
import { meanCovariance } from "./mixture.js";
/** An effect is taken out if it explains this many times what chance would. */
const LEAST_EFFECT = 4;
/** Interquartile ranges beyond the quartiles, between which a baseline's slope is usual. */
const FLAT = 2;
const LEAST_FALLING = 0.6;
/** The chance that a disturbed pulse looks like another group's. */
const DOUBT = 0.03;
/** Per row, in ADC counts: the baseline's offset from its neighbours in the run, its slope and its curvature. */
export function baselinesOf({ traces, geometry }, rows) {
    // A rare, slow species may begin in the last quarter.
    const part = Math.floor(geometry.quiet / 4);
    if (part < 1)
        return [];
    const [first, second, third] = [zeros(rows.length), zeros(rows.length), zeros(rows.length)];
    for (let row = 0; row < rows.length; row++) {
        first[row] = traces.mean(rows[row], part);
        second[row] = traces.mean(rows[row], part, part);
        third[row] = traces.mean(rows[row], part, 2 * part);
    }
    // Files that were joined have baselines of their own, and may hold one species each.
    const offsets = second.map((own, row) => {
        const [before, after] = [second[row - 1] ?? own, second[row + 1] ?? own];
        const [low, high] = [Math.min(before, after), Math.max(before, after)];
        return own - Math.max(low, Math.min(high, second[row + 2] ?? own));
    });
    return [offsets, difference(third, first), plus(plus(first, 1, third), -2, second)];
}
/** Where the phases are not spread, the pulses are locked to the clock, and their phase tells of their shape. */
export const freePhases = ({ phases }) => histogram(phases, 0, 1 + 1e-9, 6).filter((count) => count > phases.length / 30).length >= 4 ? [phases] : [];
/** Subtracts from the pulses' table, by regression about one group. */
export function removeCircumstances(pulses, group) {
    const { curve, counts, law, weights } = group;
    const covariance = meanCovariance(pulses.grid, { ...group, law: filled(law.length, 1) }, counts);
    const { table, places, energies, baselines, phases } = pulses;
    const harmonics = phases.flatMap((each) => [1, 2].flatMap((k) => [Math.cos, Math.sin].map((wave) => each.map((phase) => wave(2 * Math.PI * k * phase)))));
    const residuals = table.residuals(places, curve);
    const precisions = overValuesAt(weights, law, places);
    const taken = [filled(table.rows, 1)];
    for (const given of [...baselines.map((counts) => quotient(counts, energies)), ...harmonics]) {
        const cause = taken.reduce((rest, earlier) => {
            const weighted = product(earlier, precisions);
            return plus(rest, -dot(weighted, rest) / dot(weighted, earlier), earlier);
        }, given);
        const lever = dot(product(cause, precisions), cause);
        const effect = scaled(residuals.columnSums(product(cause, precisions)), 1 / lever);
        if (!(lever * dot(effect, solve(covariance, effect)) > LEAST_EFFECT * table.columns))
            continue;
        table.subtract(cause, effect);
        taken.push(cause);
    }
}
/** Whether one of the causes tells two sets of rows apart. */
export function follow(causes, [a, b], most) {
    const chance = 1.5 / Math.sqrt(Math.min(a.length, b.length));
    return causes.some((values) => kolmogorovDistance(pick(values, a), pick(values, b)) > most + chance);
}
/** The rows whose baseline is as level and flat as most. The others lie on the tail of an earlier pulse. */
export function undisturbed({ baselines: [offsets, slopes], table, baselineNoise }) {
    if (!slopes)
        return allRows(table.rows);
    const [level, flat] = [offsets, slopes].map((line) => {
        const [low, high] = quantiles(line, [0.25, 0.75]);
        const reach = FLAT * Math.max(high - low, baselineNoise) + 0.5;
        return marked(table.rows, rowsBetween(line, low - reach, high + reach));
    });
    // A tail falls back. Offsets that do not are those of mixed runs.
    const offset = rowsBetween(level, 0, 0);
    const falling = offset.filter((row) => offsets[row] * slopes[row] < 0);
    return rowsBetween(falling.length > LEAST_FALLING * offset.length ? product(level, flat) : flat, 1, 1);
}
/** An earlier pulse's tail can give one species the look of another, so the disturbed `rows` lean on the groups' shares. */
export function doubting({ places }, mixture, rows) {
    const { groups } = mixture;
    for (const row of rows) {
        const rates = groups.map(({ counts }) => valueAt(counts, places[row]) + 0.01);
        const likelihoods = groups.map(({ members }, j) => members[row] / rates[j]);
        const floor = DOUBT * Math.max(...likelihoods);
        if (floor === 0)
            continue;
        const odds = likelihoods.map((likelihood, j) => rates[j] * (likelihood + floor));
        groups.forEach(({ members }, j) => (members[row] = odds[j] / sum(odds)));
    }
    return mixture;
}
