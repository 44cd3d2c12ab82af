import { changed, run } from "../kernels/workspace.ts";
import { copyOf, mapped, zeroIntegers, zeros } from "../support/scratch.ts";

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** Interpolated; NaN where there are no values. */
export function quantiles(values: Float64Array, shares: readonly number[]): Float64Array {
  const found = copyOf(shares);
  if (values.length === 0) return found.fill(Number.NaN);
  run("quantiles", values, values.length, changed(found), found.length);
  return found;
}

export const median = (values: Float64Array): number => quantiles(values, [0.5])[0];

/** Of values that scatter about 0, from their median size, which a few wild ones cannot move. */
export const robustSigma = (values: Float64Array): number => median(mapped(values, Math.abs)) / 0.6745;

/** Counts in `bins` equal parts of [from, to). */
export function histogram(values: Float64Array, from: number, to: number, bins: number): Int32Array {
  const counts = zeroIntegers(bins);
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
  const sums = zeros(a.length);
  for (let k = 0; k < a.length; k++) sums[k] = a[k] + factor * b[k];
  return sums;
}

export const sumOfLines = (lines: readonly Float64Array[]): Float64Array =>
  lines.reduce((sum, line) => plus(sum, 1, line));

export const difference = (a: Float64Array, b: Float64Array): Float64Array => plus(a, -1, b);

export function scaled(values: Float64Array, factor: number): Float64Array {
  const products = zeros(values.length);
  for (let k = 0; k < values.length; k++) products[k] = factor * values[k];
  return products;
}

export function product(a: Float64Array, b: Float64Array): Float64Array {
  const products = zeros(a.length);
  for (let k = 0; k < a.length; k++) products[k] = a[k] * b[k];
  return products;
}

export function quotient(a: Float64Array, b: Float64Array): Float64Array {
  const quotients = zeros(a.length);
  for (let k = 0; k < a.length; k++) quotients[k] = a[k] / b[k];
  return quotients;
}

/** The vector that a positive definite matrix turns into `vector`. */
export function solve(matrix: Float64Array, vector: Float64Array): Float64Array {
  const solution = copyOf(vector);
  run("solve", matrix, vector.length, changed(solution));
  return solution;
}

/** The Kolmogorov-Smirnov distance of two samples. */
export function kolmogorovDistance(a: Float64Array, b: Float64Array): number {
  const [first, second] = [a.toSorted(), b.toSorted()];
  let most = 0;
  for (let i = 0, k = 0; i < first.length && k < second.length;) {
    const value = Math.min(first[i], second[k]);
    while (first[i] === value) i++;
    while (second[k] === value) k++;
    most = Math.max(most, Math.abs(i / first.length - k / second.length));
  }
  return most;
}

export const filled = (length: number, value: number): Float64Array => zeros(length).fill(value);

/** A square matrix, given line by line, times a vector. */
export function times(matrix: Float64Array, vector: Float64Array): Float64Array {
  const product = zeros(vector.length);
  for (let i = 0, at = 0; i < vector.length; i++)
    for (let k = 0; k < vector.length; k++) product[i] += matrix[at++] * vector[k];
  return product;
}

/** Those that a double holds exactly. */
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, exponent) => Number(`1e${exponent}`));

/** To `digits` significant digits, and at most 22 decimals. */
export function toDigits(value: number, digits: number): number {
  const decimals = clamp(digits - 1 - Math.floor(Math.log10(Math.abs(value) || 1)), -22, 22);
  const power = POWERS_OF_TEN[Math.abs(decimals)];
  return (decimals < 0 ? Math.round(value / power) * power : Math.round(value * power) / power) + 0;
}

export function allRounded(values: Float64Array, digits: number): number[] {
  const short: number[] = [];
  for (let k = 0; k < values.length; k++) short.push(toDigits(values[k], digits));
  return short;
}
