// Linear discriminants on a table of shapes.
import { CholeskyDecomposition, Matrix } from "ml-matrix";
import type { Moments, ShapeTable } from "../kernels/cluster.ts";
import type { ScaledDiscriminant } from "./datapath.ts";
import { difference } from "./shapes.ts";
import { dot } from "./statistics.ts";

/** Eq. 10: the scale and offset that put one prototype at 0 and the other at 1. */
export function between(
  weights: readonly number[],
  zero: readonly number[],
  one: readonly number[],
): ScaledDiscriminant {
  const scale = 1 / (dot(weights, one) - dot(weights, zero));
  return { weights, scale, offset: -scale * dot(weights, zero) };
}

/** Eq. 9 and 10 for every row. */
export function amplitudesOf(
  table: ShapeTable,
  { weights, scale, offset }: ScaledDiscriminant,
): Float64Array {
  const amplitudes = table.project(weights);
  for (let row = 0; row < amplitudes.length; row++) amplitudes[row] = offset + scale * amplitudes[row];
  return amplitudes;
}

/**
 * Fisher's discriminant: eq. 8 with the full covariance. `shrinkage` moves the covariance towards its diagonal, and
 * `balance` is the share of the second class in it.
 */
export function fisher(zero: Moments, one: Moments, shrinkage: number, balance = 0.5): ScaledDiscriminant {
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
export function bestMerit(zero: Moments, one: Moments, shrinkage: number): ScaledDiscriminant {
  let discriminant = fisher(zero, one, shrinkage);
  for (let round = 0; round < 3; round++) {
    const { weights } = discriminant;
    const [a, b] = [zero, one].map(({ covariance }) =>
      Math.sqrt(
        Math.max(
          dot(
            weights,
            covariance.map((line) => dot(line, weights)),
          ),
          1e-12,
        ),
      ),
    );
    discriminant = fisher(zero, one, shrinkage, a / (a + b));
  }
  return discriminant;
}
