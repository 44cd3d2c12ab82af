// What every method is given and what it returns. They differ only in their window and weights.
import { ClassMoments, type Labels, type Moments } from "../../kernels/cluster.ts";
import type { Prototype } from "../calibration.ts";
import type { ScaledDiscriminant } from "../datapath.ts";
import type { Preparation, Recording } from "../prepare.ts";
import { Refusal } from "../refusal.ts";
import { rowLabels, withoutOutliers, type Shapes } from "../shapes.ts";

export interface Task extends Recording {
  readonly species: number;
  /** With the usual timing. */
  readonly preparation: Preparation;
  /** By trace: what the search for species found. */
  readonly labels: Labels;
  /** The usable traces in the energy range, and those above it. */
  readonly inRange: readonly number[];
  readonly aboveRange: readonly number[];
}

export interface Fit {
  /** The pulses of the energy range, as this method sees them. */
  readonly shapes: Shapes;
  /** Per species, each row's membership. */
  readonly memberships: readonly Float64Array[];
  readonly prototypes: readonly Prototype[];
  /** Per pair of species; the weights apply to the columns of `shapes`. */
  readonly discriminants: readonly ScaledDiscriminant[];
}

export const crispMemberships = (labels: Labels, species: number): Float64Array[] =>
  Array.from({ length: species }, (_, label) => new Float64Array(labels).map((own) => Number(own === label)));

export const prototypeOf = ({ count, mean, covariance }: Moments): Prototype => ({
  pulses: count,
  shape: mean,
  spread: covariance.map((line, b) => Math.sqrt(Math.max(line[b], 0))),
});

/** The moments of each species that the search found, outliers left out. */
export function classMoments(
  { labels: byTrace, species }: Task,
  shapes: Shapes,
): { labels: Labels; classes: Moments[] } {
  const labels = rowLabels(shapes, byTrace);
  const moments = new ClassMoments(shapes.table, species);
  moments.assign(withoutOutliers(shapes.table, labels, species));
  const classes = Array.from({ length: species }, (_, label) => moments.of(label));
  if (classes.some(({ count }) => count < 3)) {
    throw new Refusal("too-few-pulses", "the window and energy range leave a species with no pulses");
  }
  return { labels, classes };
}
