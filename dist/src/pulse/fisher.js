// Linear discriminants on a table of shapes.
import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { difference } from "./shapes.js";
import { dot } from "./statistics.js";
/** Eq. 10: the scale and offset that put one prototype at 0 and the other at 1. */
export function between(weights, zero, one) {
    const scale = 1 / (dot(weights, one) - dot(weights, zero));
    return { weights, scale, offset: -scale * dot(weights, zero) };
}
/** Eq. 9 and 10 for every row. */
export function amplitudesOf(table, { weights, scale, offset }) {
    const amplitudes = table.project(weights);
    for (let row = 0; row < amplitudes.length; row++)
        amplitudes[row] = offset + scale * amplitudes[row];
    return amplitudes;
}
/**
 * Fisher's discriminant: eq. 8 with the full covariance. `shrinkage` moves the covariance towards its diagonal, and
 * `balance` is the share of the second class in it.
 */
export function fisher(zero, one, shrinkage, balance = 0.5) {
    const size = zero.mean.length;
    const covariance = new Matrix(size, size);
    for (let i = 0; i < size; i++) {
        for (let k = 0; k < size; k++) {
            const value = (1 - balance) * zero.covariance[i][k] + balance * one.covariance[i][k];
            covariance.set(i, k, i === k ? Math.max(value, 0) + 1e-12 : (1 - shrinkage) * value);
        }
    }
    const gap = Matrix.columnVector(difference(one.mean, zero.mean));
    return between(new CholeskyDecomposition(covariance).solve(gap).getColumn(0), zero.mean, one.mean);
}
/** Fisher's weights minimise the sum of two variances; the figure of merit has the sum of two widths. */
export function bestMerit(zero, one, shrinkage) {
    let discriminant = fisher(zero, one, shrinkage);
    for (let round = 0; round < 3; round++) {
        const { weights } = discriminant;
        const [a, b] = [zero, one].map(({ covariance }) => Math.sqrt(Math.max(dot(weights, covariance.map((line) => dot(line, weights))), 1e-12)));
        discriminant = fisher(zero, one, shrinkage, a / (a + b));
    }
    return discriminant;
}
