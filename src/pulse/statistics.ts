import type { Labels } from "../kernels/table.ts";
import { changed, run } from "../kernels/workspace.ts";

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** Interpolated; NaN where there are no values. */
export function quantiles(values: Float64Array, shares: readonly number[]): Float64Array {
  const found = new Float64Array(shares);
  if (values.length === 0) return found.fill(Number.NaN);
  run("quantiles", values, values.length, changed(found), found.length);
  return found;
}

export const median = (values: Float64Array): number => quantiles(values, [0.5])[0];

/** Counts in `bins` equal parts of [from, to). */
export function histogram(values: Float64Array, from: number, to: number, bins: number): Int32Array {
  const counts = new Int32Array(bins);
  run("histogram", values, values.length, from, to, bins, changed(counts));
  return counts;
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let k = 0; k < a.length; k++) sum += a[k] * b[k];
  return sum;
}

export function total(values: Float64Array): number {
  let sum = 0;
  for (let k = 0; k < values.length; k++) sum += values[k];
  return sum;
}

/** `a + factor * b` */
export function plus(a: Float64Array, factor: number, b: Float64Array): Float64Array {
  const sums = new Float64Array(a.length);
  for (let k = 0; k < a.length; k++) sums[k] = a[k] + factor * b[k];
  return sums;
}

export const difference = (a: Float64Array, b: Float64Array): Float64Array => plus(a, -1, b);

export function scaled(values: Float64Array, factor: number): Float64Array {
  const products = new Float64Array(values.length);
  for (let k = 0; k < values.length; k++) products[k] = factor * values[k];
  return products;
}

export const filled = (length: number, value: number): Float64Array => new Float64Array(length).fill(value);

/** A square matrix, given line by line, times a vector. */
export function times(matrix: Float64Array, vector: Float64Array): Float64Array {
  const product = new Float64Array(vector.length);
  for (let i = 0, at = 0; i < vector.length; i++)
    for (let k = 0; k < vector.length; k++) product[i] += matrix[at++] * vector[k];
  return product;
}

/** The count, sum and sum of squares of one class. Wild scores count as -1 or 2. */
function classSums(scores: Float64Array, labels: Labels, label: number) {
  let count = 0;
  let sum = 0;
  let squares = 0;
  for (let row = 0; row < scores.length; row++) {
    const weight = Number(labels[row] === label);
    const score = clamp(scores[row], -1, 2);
    count += weight;
    sum += weight * score;
    squares += weight * score * score;
  }
  return [count, sum, squares];
}

/** Eq. 5 from the plain means and standard deviations of two classes. */
export function separation(scores: Float64Array, labels: Labels, lower = 0, higher = 1): number {
  const [a, b] = [lower, higher].map((label) => {
    const [count, sum, squares] = classSums(scores, labels, label);
    return { mean: sum / count, sigma: Math.sqrt(Math.max(squares / count - (sum / count) ** 2, 1e-12)) };
  });
  return Math.abs(a.mean - b.mean) / (a.sigma + b.sigma) || 0;
}

/** Those that a double holds exactly. */
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

/** To `digits` significant digits, and at most 22 decimals. */
export function rounded(value: number, digits: number): number {
  const decimals = clamp(digits - 1 - Math.floor(Math.log10(Math.abs(value) || 1)), -22, 22);
  const power = POWERS_OF_TEN[Math.abs(decimals)];
  return (decimals < 0 ? Math.round(value / power) * power : Math.round(value * power) / power) + 0;
}

export function allRounded(values: Float64Array, digits: number): number[] {
  const short: number[] = [];
  for (let k = 0; k < values.length; k++) short.push(rounded(values[k], digits));
  return short;
}
