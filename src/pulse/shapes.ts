// Pulses as rows of a table: timed, cropped and normalised.
import { energyUnit, type FrontEnd } from "../cores/pulse/settings.ts";
import { ENERGY_SAMPLES } from "../kernels/constants.ts";
import { type Labels, NO_CLASS, type Rows, type ShapeTable } from "../kernels/table.ts";
import { copyOf } from "../support/scratch.ts";
import { cutAt, pick, pickLabels, pickRows, rowsOf, setLabel, thin } from "./rows.ts";
import { quantiles, scaled } from "./statistics.ts";
import type { TraceSet } from "./trace-set.ts";

export interface Shapes {
  readonly frontEnd: FrontEnd;
  /** Each segment's mean sample, over the normaliser's mean sample. */
  readonly table: ShapeTable;
  /** Per row: the trace that it came from. */
  readonly traces: Rows;
  /** Per row, in ADC counts. */
  readonly energies: Float64Array;
  /** Per row: the long gate's sum over the pulse's height. Less a constant, it is the paper's D (eq. 13). */
  readonly areas: Float64Array;
  /** Per row: where, from 0 to 1, the pulse passes the fraction between two samples. */
  readonly phases: Float64Array;
  /** Per row: the largest rise of the slope after the pulse's own, in the core's units. */
  readonly slopeRises: Float64Array;
  /** Per row, in the core's units; 0 unless the front end has a charge. */
  readonly charges: Float64Array;
}

/** How many samples the normaliser adds up. */
export function normaliserLength({ byPeak, segments, longFrom, longTo }: FrontEnd): number {
  if (byPeak) return ENERGY_SAMPLES;
  return segments.slice(longFrom, longTo).reduce((sum, length) => sum + length, 0);
}

/**
 * The chosen traces that the front end accepts. The core times to whole samples; `subsample` does better, so that
 * the search for species cannot mistake the sampling phase of a fast pulse for one.
 */
export function extractShapes(
  traces: TraceSet,
  chosen: Rows,
  frontEnd: FrontEnd,
  { subsample = false } = {},
): Shapes {
  const samples = normaliserLength(frontEnd);
  const factors = new Float32Array(frontEnd.segments.map((length) => samples / length));
  const { table, facts } = traces.measure(chosen, frontEnd, factors, subsample);
  return {
    frontEnd,
    table,
    traces: new Int32Array(facts("trace")),
    energies: scaled(facts("energy"), 1 / energyUnit(frontEnd)),
    areas: scaled(facts("area"), ENERGY_SAMPLES),
    phases: copyOf(facts("phase")),
    slopeRises: copyOf(facts("slopeRise")),
    charges: copyOf(facts("charge")),
  };
}

export function selectRows(shapes: Shapes, rows: Rows): Shapes {
  if (rows.length === shapes.table.rows) return shapes;
  return {
    frontEnd: shapes.frontEnd,
    table: shapes.table.subset(rows),
    traces: pickRows(shapes.traces, rows),
    energies: pick(shapes.energies, rows),
    areas: pick(shapes.areas, rows),
    phases: pick(shapes.phases, rows),
    slopeRises: pick(shapes.slopeRises, rows),
    charges: pick(shapes.charges, rows),
  };
}

/** Labels by trace, as labels by row. */
export const rowLabels = (shapes: Shapes, byTrace: Labels): Labels => pickLabels(byTrace, shapes.traces);

/** A centre that distorted pulses cannot pull. */
export const medianShape = (table: ShapeTable, rows: Rows): Float64Array =>
  table.columnMedians(thin(rows, 101));

/** The labels, less those of pulses far from their own species: they would spoil its covariance. */
export function withoutOutliers(table: ShapeTable, labels: Labels, species: number): Labels {
  const kept = labels.slice();
  for (let label = 0; label < species; label++) {
    const rows = rowsOf(labels, label);
    if (rows.length === 0) continue;
    const distances = pick(table.distancesFrom(medianShape(table, rows)), rows);
    const [typical, high] = quantiles(distances, [0.5, 0.97]);
    setLabel(kept, pickRows(rows, rowsOf(cutAt(distances, Math.max(high, 3 * typical)), 1)), NO_CLASS);
  }
  return kept;
}

/** The RMS over the window's samples of a vector with one value per segment. */
export function windowRms(values: ArrayLike<number>, segments: readonly number[]): number {
  const squares = segments.reduce((sum, length, b) => sum + length * values[b] * values[b], 0);
  return Math.sqrt(squares / segments.reduce((sum, length) => sum + length, 0));
}
