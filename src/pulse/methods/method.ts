// What every method is given and what it returns. They differ only in their window and weights.
import { ClassMoments, type Moments } from "../../kernels/moments.ts";
import type { Labels, Rows } from "../../kernels/table.ts";
import type { Projection } from "../fisher.ts";
import type { Preparation, Recording } from "../prepare.ts";
import { Refusal } from "../refusal.ts";
import { perSpecies, place, rowsOf } from "../rows.ts";
import { rowLabels, withoutOutliers, type Shapes } from "../shapes.ts";
import { filled } from "../statistics.ts";

export interface Task extends Recording {
  readonly species: number;
  /** With the usual timing. */
  readonly preparation: Preparation;
  /** By trace: what the search for species found. */
  readonly labels: Labels;
  /** The usable traces in the energy range, and those above it. */
  readonly inRange: Rows;
  readonly aboveRange: Rows;
}

/** One species' mean shape and eq. 7's spread; and its shape above the energy range, where the method finds that. */
export interface Prototype {
  readonly pulses: number;
  readonly shape: Float64Array;
  readonly spread: Float64Array;
  readonly above?: Float64Array;
}

export interface Fit {
  /** The pulses of the energy range, as this method sees them. */
  readonly shapes: Shapes;
  /** Per species, each row's membership. */
  readonly memberships: readonly Float64Array[];
  readonly prototypes: readonly Prototype[];
  /** Per pair of species; the weights apply to the columns of `shapes`. */
  readonly discriminants: readonly Projection[];
}

export const crispMemberships = (labels: Labels, species: number): Float64Array[] =>
  perSpecies(species, (label) => {
    const rows = rowsOf(labels, label);
    return place(new Float64Array(labels.length), rows, filled(rows.length, 1));
  });

export const prototypeOf = ({ count, mean, covariance }: Moments): Prototype => ({
  pulses: count,
  shape: mean,
  spread: mean.map((_, b) => Math.sqrt(Math.max(covariance[b * (mean.length + 1)], 0))),
});

/** The moments of each species that the search found, outliers left out. */
export function classMoments(
  { labels: byTrace, species }: Task,
  shapes: Shapes,
): { labels: Labels; classes: Moments[] } {
  const labels = rowLabels(shapes, byTrace);
  const moments = new ClassMoments(shapes.table, species);
  moments.assign(withoutOutliers(shapes.table, labels, species));
  const classes = perSpecies(species, (label) => moments.of(label));
  if (classes.some(({ count }) => count < 3)) {
    throw new Refusal("too-few-pulses", "the window and energy range leave a species with no pulses");
  }
  return { labels, classes };
}
