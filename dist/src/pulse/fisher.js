import { changed, run } from "../kernels/workspace.js";
import { difference, dot, times } from "./statistics.js";
/** Eq. 10: the scale and offset that put one prototype at 0 and the other at 1. */
export function between(weights, zero, one) {
    const scale = 1 / (dot(weights, one) - dot(weights, zero));
    return { weights, scale, offset: -scale * dot(weights, zero) };
}
/** Eq. 9 and 10 for every row. */
export const amplitudesOf = (table, { weights, scale, offset }) => table.project(weights, scale, offset);
/**
 * Fisher's discriminant: eq. 8 with the full covariance. `shrinkage` moves the covariance towards its diagonal, and
 * `balance` is the share of the second class in it.
 */
export function fisher(zero, one, shrinkage, balance = 0.5) {
    const weights = difference(one.mean, zero.mean);
    run("fisherWeights", zero.covariance, one.covariance, weights.length, shrinkage, balance, changed(weights));
    return between(weights, zero.mean, one.mean);
}
/** Fisher's weights minimise the sum of two variances; the figure of merit has the sum of two widths. */
export function bestMerit(zero, one, shrinkage) {
    let discriminant = fisher(zero, one, shrinkage);
    for (let round = 0; round < 3; round++) {
        const { weights } = discriminant;
        const [a, b] = [zero, one].map(({ covariance }) => Math.sqrt(Math.max(dot(weights, times(covariance, weights)), 1e-12)));
        discriminant = fisher(zero, one, shrinkage, a / (a + b));
    }
    return discriminant;
}
