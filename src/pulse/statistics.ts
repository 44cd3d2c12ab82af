import { quantile } from "simple-statistics";

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** Interpolated; NaN where there are no values. */
export function quantiles(values: ArrayLike<number>, shares: number[]): number[] {
  // It only indexes and slices its argument, and is quickest when that is always a typed array.
  return values.length > 0
    ? quantile(new Float64Array(values) as unknown as number[], shares)
    : shares.map(() => Number.NaN);
}

export const median = (values: ArrayLike<number>): number => quantiles(values, [0.5])[0];

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let k = 0; k < a.length; k++) sum += a[k] * b[k];
  return sum;
}

/** The positions 0 to `length - 1` that pass `test`. */
export function where(length: number, test: (index: number) => boolean): number[] {
  const found: number[] = [];
  for (let index = 0; index < length; index++) if (test(index)) found.push(index);
  return found;
}

export const pick = <T>(values: ArrayLike<T>, indexes: readonly number[]): T[] =>
  indexes.map((index) => values[index]);

/** The same into a typed array, where no number is boxed on the way. */
export function pickNumbers(values: ArrayLike<number>, indexes: readonly number[]): Float64Array {
  const picked = new Float64Array(indexes.length);
  for (let i = 0; i < indexes.length; i++) picked[i] = values[indexes[i]];
  return picked;
}

export function total(values: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum;
}

/** At most `most` of the items, evenly spread, so that a file sorted by class keeps its proportions. */
export function thin<T>(items: readonly T[], most: number): readonly T[] {
  if (items.length <= most) return items;
  // Golden-ratio jitter within each stride keeps an alternating file from losing every other item.
  return Array.from({ length: most }, (_, i) => {
    const [from, to] = [Math.floor((i * items.length) / most), Math.floor(((i + 1) * items.length) / most)];
    return items[from + Math.floor(((i * 0.6180339887) % 1) * (to - from))];
  });
}

/** Eq. 5 from the plain means and standard deviations of two classes. Wild scores count as -1 or 2. */
export function separation(
  scores: ArrayLike<number>,
  labels: ArrayLike<number>,
  lower = 0,
  higher = 1,
): number {
  const [a, b] = [lower, higher].map((label) => {
    let [count, sum, squares] = [0, 0, 0];
    for (let row = 0; row < scores.length; row++) {
      if (labels[row] !== label) continue;
      const score = clamp(scores[row], -1, 2);
      count++;
      sum += score;
      squares += score * score;
    }
    return { mean: sum / count, sigma: Math.sqrt(Math.max(squares / count - (sum / count) ** 2, 1e-12)) };
  });
  return Math.abs(a.mean - b.mean) / (a.sigma + b.sigma) || 0;
}

export const rounded = (value: number, digits: number): number => Number(value.toPrecision(digits));
