import { mapped, zeros } from "../support/scratch.js";
import { clamp, plus, quantiles, scaled, sumOfLines } from "./statistics.js";
/** The usual step between knots, in the logarithm of energy. */
const STEP = 0.28;
const KNOTS = [4, 24];
/** A curve resists a slope as if this many pulses at each knot lay level with the next. */
const STIFFNESS = 6;
export class EnergyGrid {
    /** The knots' energies, rising. */
    energies;
    #logs;
    /** Knots lie halfway between equal steps and equal counts, so they crowd where the pulses do. */
    constructor(energies) {
        const [low, high] = quantiles(energies, [0.001, 0.999]).map(Math.log);
        const span = Math.max(high - low, STEP);
        const count = clamp(Math.ceil(span / STEP) + 1, ...KNOTS);
        const shares = Array.from({ length: count }, (_, knot) => knot / (count - 1));
        const crowded = quantiles(energies, shares).map((energy) => clamp(Math.log(energy), low, high));
        this.#logs = crowded.map((log, knot) => (log + 2 * (low + span * shares[knot])) / 3);
        this.energies = this.#logs.map(Math.exp);
    }
    get knots() {
        return this.#logs.length;
    }
    /** The knot below an energy plus the share of the way to the next. Curves are level beyond their ends. */
    placeOf(energy) {
        const [logs, log] = [this.#logs, Math.log(energy)];
        let knot = 0;
        while (knot + 2 < logs.length && logs[knot + 1] <= log)
            knot++;
        return knot + clamp((log - logs[knot]) / (logs[knot + 1] - logs[knot]), 0, 1 - 1e-9);
    }
    placesOf(energies) {
        const places = zeros(energies.length);
        for (let row = 0; row < places.length; row++)
            places[row] = this.placeOf(energies[row]);
        return places;
    }
    /** Each knot's part of the weights. */
    totals(places, weights) {
        const totals = zeros(this.knots);
        for (let row = 0; row < places.length; row++) {
            const knot = places[row] | 0;
            const far = weights[row] * (places[row] - knot);
            totals[knot] += weights[row] - far;
            totals[knot + 1] += far;
        }
        return totals;
    }
    /** Weighted least squares. `units` is, at each knot, the weight of one pulse. Without pulses the curve stays level. */
    fit(table, places, weights, units) {
        const { knots } = this;
        const { sums, products } = table.knotSums(places, weights, knots);
        for (let knot = 0; knot + 1 < knots; knot++) {
            const unit = units ? Math.sqrt(units[knot] * units[knot + 1]) : 1;
            const tie = (STIFFNESS * unit * STEP) / (this.#logs[knot + 1] - this.#logs[knot]);
            products[2 * knot] += tie;
            products[2 * knot + 1] -= tie;
            products[2 * knot + 2] += tie;
        }
        // The matrix has three diagonals: eliminate upwards in energy, then substitute downwards.
        for (let knot = 1; knot < knots; knot++) {
            const factor = products[2 * knot - 1] / products[2 * knot - 2];
            products[2 * knot] -= factor * products[2 * knot - 1];
            sums[knot] = plus(sums[knot], -factor, sums[knot - 1]);
        }
        for (let knot = knots - 1; knot >= 0; knot--) {
            const own = knot + 1 < knots ? plus(sums[knot], -products[2 * knot + 1], sums[knot + 1]) : sums[knot];
            sums[knot] = scaled(own, 1 / Math.max(products[2 * knot], 1e-9));
        }
        return sums;
    }
}
/** A number that is given for each knot, at a place. */
export function valueAt(values, place) {
    const knot = place | 0;
    return values[knot] + (place - knot) * (values[knot + 1] - values[knot]);
}
export function valuesAt(values, places) {
    const found = zeros(places.length);
    for (let row = 0; row < found.length; row++)
        found[row] = valueAt(values, places[row]);
    return found;
}
/** Each row's number over the value at its place. */
export function overValuesAt(numbers, values, places) {
    const quotients = zeros(places.length);
    for (let row = 0; row < places.length; row++)
        quotients[row] = numbers[row] / valueAt(values, places[row]);
    return quotients;
}
export function lineAt(curve, place) {
    const knot = place | 0;
    return plus(scaled(curve[knot], 1 + knot - place), place - knot, curve[knot + 1]);
}
/** The mean of a curve's lines, with a weight for each knot. */
export function meanLine(curve, weights) {
    const all = weights.reduce((sum, weight) => sum + weight);
    return curve.reduce((sum, line, knot) => plus(sum, weights[knot] / all, line), zeros(curve[0].length));
}
/** Of scatter that photon statistics, electronic noise and all else give: how each one's variance falls with energy. */
const POWERS = [1, 2, 0];
/** Their usual parts at the middle of a spectrum. */
const USUAL_PARTS = [1, 0.3, 0.05];
/** At each knot the expected law counts as this many pulses. */
const PRIOR_PULSES = 10;
function usualParts({ energies }) {
    const middle = energies[energies.length >> 1];
    return POWERS.map((power, i) => mapped(energies, (energy) => USUAL_PARTS[i] * (middle / energy) ** power));
}
export const usualLaw = (grid) => sumOfLines(usualParts(grid));
/**
 * The variance at each knot, as a / E + b / E² + c with no negative part. `squares` holds the knots' totals of squared
 * deviations; where their `counts` are low, the form of `expected` holds.
 */
export function scatterLaw(grid, counts, squares, expected) {
    let parts = usualParts(grid);
    const prior = expected ?? sumOfLines(parts);
    let [ratios, pulses] = [0, 1e-9];
    counts.forEach((count, knot) => ([ratios, pulses] = [ratios + squares[knot] / prior[knot], pulses + count]));
    const seen = plus(squares, PRIOR_PULSES * (ratios / pulses || 1e-12), prior);
    // Multiplicative steps towards the greatest likelihood keep every part positive.
    for (let round = 0; round < 12; round++) {
        const law = sumOfLines(parts);
        parts = parts.map((part) => {
            let [found, due] = [0, 0];
            for (let knot = 0; knot < law.length; knot++) {
                found += (part[knot] * seen[knot]) / law[knot] ** 2;
                due += (part[knot] * (counts[knot] + PRIOR_PULSES)) / law[knot];
            }
            return scaled(part, found / due);
        });
    }
    return sumOfLines(parts);
}
/** Per knot: a weight that is large where both groups are. Where they never meet, it is large where either is. */
export const sharedKnots = (a, b) => mapped(a, (count, knot) => Math.sqrt((count + 0.01) * (b[knot] + 0.01)));
