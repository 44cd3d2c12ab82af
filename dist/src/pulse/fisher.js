import { zeros } from "../support/scratch.js";
import { difference, dot, plus, scaled, solve, times, total } from "./statistics.js";
/** Of a table's rows, each with its weight. */
export function momentsOf(table, weights) {
    const count = total(weights);
    const shares = scaled(weights, 1 / count);
    const mean = table.columnSums(shares);
    const deviations = table.residuals(zeros(table.rows), [mean, mean]);
    return { count, mean, covariance: deviations.outerProducts(shares) };
}
/** Eq. 10: the scale and offset that put one prototype at 0 and the other at 1. */
export function between(weights, zero, one) {
    const scale = 1 / (dot(weights, one) - dot(weights, zero));
    return { weights, scale, offset: -scale * dot(weights, zero) };
}
/** Eq. 9 and 10 for every row. */
export const amplitudesOf = (table, { weights, scale, offset }) => table.project(weights, scale, offset);
/**
 * Fisher's weights: eq. 8 with the full covariance, which `shrinkage` moves towards its diagonal. They minimise the sum
 * of two variances, whereas errors follow the sum of two widths, so the narrower class is given more weight.
 */
export function fisherWeights(zero, one, shrinkage) {
    const gap = difference(one.mean, zero.mean);
    let [weights, balance] = [gap, 0.5];
    for (let round = 0; round < 3; round++) {
        const blend = plus(scaled(zero.covariance, 1 - balance), balance, one.covariance);
        for (let at = 0; at < blend.length; at += gap.length + 1)
            blend[at] = blend[at] / (1 - shrinkage) + 1e-12;
        weights = solve(blend, gap);
        const [a, b] = [zero, one].map(({ covariance }) => Math.sqrt(Math.max(dot(weights, times(covariance, weights)), 1e-12)));
        balance = a / (a + b);
    }
    return weights;
}
