import { changed, run } from "../kernels/workspace.js";
import { copyOf, mapped, zeroIntegers, zeros } from "../support/scratch.js";
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
/** Interpolated; NaN where there are no values. */
export function quantiles(values, shares) {
    const found = copyOf(shares);
    if (values.length === 0)
        return found.fill(Number.NaN);
    run("quantiles", values, values.length, changed(found), found.length);
    return found;
}
export const median = (values) => quantiles(values, [0.5])[0];
/** Of values that scatter about 0, from their median size, which a few wild ones cannot move. */
export const robustSigma = (values) => median(mapped(values, Math.abs)) / 0.6745;
/** Counts in `bins` equal parts of [from, to). */
export function histogram(values, from, to, bins) {
    const counts = zeroIntegers(bins);
    run("histogram", values, values.length, from, to, bins, changed(counts));
    return counts;
}
export function dot(a, b) {
    let sum = 0;
    for (let k = 0; k < a.length; k++)
        sum += a[k] * b[k];
    return sum;
}
export function total(values) {
    let sum = 0;
    for (let k = 0; k < values.length; k++)
        sum += values[k];
    return sum;
}
/** `a + factor * b` */
export function plus(a, factor, b) {
    const sums = zeros(a.length);
    for (let k = 0; k < a.length; k++)
        sums[k] = a[k] + factor * b[k];
    return sums;
}
export const sumOfLines = (lines) => lines.reduce((sum, line) => plus(sum, 1, line));
export const difference = (a, b) => plus(a, -1, b);
export function scaled(values, factor) {
    const products = zeros(values.length);
    for (let k = 0; k < values.length; k++)
        products[k] = factor * values[k];
    return products;
}
export function product(a, b) {
    const products = zeros(a.length);
    for (let k = 0; k < a.length; k++)
        products[k] = a[k] * b[k];
    return products;
}
export function quotient(a, b) {
    const quotients = zeros(a.length);
    for (let k = 0; k < a.length; k++)
        quotients[k] = a[k] / b[k];
    return quotients;
}
/** The vector that a positive definite matrix turns into `vector`. */
export function solve(matrix, vector) {
    const solution = copyOf(vector);
    run("solve", matrix, vector.length, changed(solution));
    return solution;
}
/** The Kolmogorov-Smirnov distance of two samples. */
export function kolmogorovDistance(a, b) {
    const [first, second] = [a.toSorted(), b.toSorted()];
    let most = 0;
    for (let i = 0, k = 0; i < first.length && k < second.length;) {
        const value = Math.min(first[i], second[k]);
        while (first[i] === value)
            i++;
        while (second[k] === value)
            k++;
        most = Math.max(most, Math.abs(i / first.length - k / second.length));
    }
    return most;
}
export const filled = (length, value) => zeros(length).fill(value);
/** A square matrix, given line by line, times a vector. */
export function times(matrix, vector) {
    const product = zeros(vector.length);
    for (let i = 0, at = 0; i < vector.length; i++)
        for (let k = 0; k < vector.length; k++)
            product[i] += matrix[at++] * vector[k];
    return product;
}
/** Those that a double holds exactly. */
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));
/** To `digits` significant digits, and at most 22 decimals. */
export function toDigits(value, digits) {
    const decimals = clamp(digits - 1 - Math.floor(Math.log10(Math.abs(value) || 1)), -22, 22);
    const power = POWERS_OF_TEN[Math.abs(decimals)];
    return (decimals < 0 ? Math.round(value / power) * power : Math.round(value * power) / power) + 0;
}
export function allRounded(values, digits) {
    const short = [];
    for (let k = 0; k < values.length; k++)
        short.push(toDigits(values[k], digits));
    return short;
}
