// Pulses as rows of a table: timed, cropped and normalised.
import { ENERGY_SAMPLES, energyUnit, type FrontEnd } from "../kernels/front-end.ts";
import { NO_CLASS, ShapeTable, type Labels, type Rows } from "../kernels/table.ts";
import { put, withTables, workspace } from "../kernels/workspace.ts";
import type { Pulses } from "./pulses.ts";
import { cutAt, pick, pickLabels, pickRows, rowsOf, setLabel, thin } from "./rows.ts";
import { quantiles } from "./statistics.ts";
import { windowOf } from "./window.ts";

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
}

/** How many samples the normaliser adds up. */
export function normaliserLength({ normaliser, segments, longGate }: FrontEnd): number {
  if (normaliser === "peak") return ENERGY_SAMPLES;
  return segments.slice(...longGate).reduce((sum, length) => sum + length, 0);
}

function fillRows(pulses: Pulses, chosen: Rows, shapes: Shapes, factors: number, subsample: boolean): void {
  const { frontEnd, table, traces, energies, areas, phases } = shapes;
  const { valuesAt, lengthsAt, sumsAt } = pulses.trace;
  const { call } = workspace();
  const unit = energyUnit(frontEnd);
  for (let i = 0; i < chosen.length; i++) {
    pulses.select(i);
    if (pulses.measureLoaded(frontEnd) !== "ok") continue;
    const window = valuesAt + 4 * (pulses.crossing - frontEnd.before);
    if (subsample) call.shiftSums(window, lengthsAt, table.columns, pulses.phase, sumsAt);
    const row = table.rows++;
    call.normalise(sumsAt, factors, table.stride, pulses.normaliser, table.addressOf(row));
    traces[row] = chosen[i];
    energies[row] = pulses.energy / unit;
    areas[row] = (ENERGY_SAMPLES * pulses.longGate) / pulses.energy;
    phases[row] = pulses.phase;
  }
}

/**
 * The chosen traces that the front end accepts. The core times to whole samples; `subsample` does better, so that
 * the search for species cannot mistake the sampling phase of a fast pulse for one.
 */
export function extractShapes(
  pulses: Pulses,
  chosen: Rows,
  frontEnd: FrontEnd,
  { subsample = false } = {},
): Shapes {
  const table = new ShapeTable(chosen.length, frontEnd.segments.length);
  const traces = new Int32Array(chosen.length);
  const [energies, areas, phases] = [0, 1, 2].map(() => new Float64Array(chosen.length));
  const samples = normaliserLength(frontEnd);
  const { before, after } = windowOf(frontEnd);
  pulses.begin(chosen, frontEnd, [0 - before, after]);
  withTables(() => {
    const factors = put(new Float32Array(frontEnd.segments.map((length) => samples / length)));
    fillRows(pulses, chosen, { frontEnd, table, traces, energies, areas, phases }, factors, subsample);
  });
  return {
    frontEnd,
    table,
    traces: traces.subarray(0, table.rows),
    energies: energies.subarray(0, table.rows),
    areas: areas.subarray(0, table.rows),
    phases: phases.subarray(0, table.rows),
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
