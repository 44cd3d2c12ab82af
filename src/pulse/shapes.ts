// Pulses as rows of a table: timed, cropped and normalised.
import { NO_CLASS, ShapeTable, type Labels } from "../kernels/cluster.ts";
import {
  ENERGY_SAMPLES,
  FRACTION_UNIT,
  Measurement,
  energyUnit,
  type FrontEnd,
} from "../kernels/front-end.ts";
import { clamp, median, pick, pickNumbers, quantiles, thin, where } from "./statistics.ts";

export interface Shapes {
  readonly frontEnd: FrontEnd;
  /** Each segment's mean sample, over the normaliser's mean sample. */
  readonly table: ShapeTable;
  /** Per row: the trace that it came from. */
  readonly traces: readonly number[];
  /** Per row, in ADC counts. */
  readonly energies: readonly number[];
  /** Per row: the long gate's sum over the pulse's height. Less a constant, it is the paper's D (eq. 13). */
  readonly areas: readonly number[];
  /** Per row: where, from 0 to 1, the pulse passes the fraction between two samples. */
  readonly phases: readonly number[];
}

/** How many samples the normaliser adds up. */
export function normaliserLength({ normaliser, segments, longGate }: FrontEnd): number {
  if (normaliser === "peak") return ENERGY_SAMPLES;
  return segments.slice(...longGate).reduce((sum, length) => sum + length, 0);
}

let measurement: Measurement | undefined;

function samplingPhase({ trace: { values }, crossing, peak }: Measurement, fraction: number): number {
  const missing = (fraction / FRACTION_UNIT) * values[peak] - values[crossing];
  return clamp(missing / (values[crossing + 1] - values[crossing]) || 0, 0, 1);
}

/** Moves the measured pulse's window later by a part of a sample. */
function shiftWindow(
  { trace, crossing }: Measurement,
  frontEnd: FrontEnd,
  sums: Float64Array,
  phase: number,
): void {
  const { values } = trace;
  let edge = crossing - frontEnd.before;
  for (let b = 0; b < sums.length; b++) {
    const leaving = edge < 0 ? 0 : values[edge];
    edge += frontEnd.segments[b];
    sums[b] += phase * ((edge < 0 ? 0 : values[Math.min(edge, trace.length - 1)]) - leaving);
  }
}

/**
 * The chosen traces that the front end accepts. The core times to whole samples; `subsample` does better, so that
 * the search for species cannot mistake the sampling phase of a fast pulse for one.
 */
export function extractShapes(
  all: readonly Uint16Array[],
  chosen: readonly number[],
  frontEnd: FrontEnd,
  { subsample = false } = {},
): Shapes {
  const pulse = (measurement ??= new Measurement());
  const { segments } = frontEnd;
  const table = new ShapeTable(chosen.length, segments.length);
  const [traces, energies, areas, phases]: number[][] = [[], [], [], []];
  const sums = pulse.trace.sums.subarray(0, segments.length);
  const factors = Float64Array.from(segments, (length) => normaliserLength(frontEnd) / length);
  const { values, stride } = table;
  for (const index of chosen) {
    if (pulse.measure(all[index], frontEnd) !== "ok") continue;
    const phase = samplingPhase(pulse, frontEnd.fraction);
    if (subsample) shiftWindow(pulse, frontEnd, sums, phase);
    const start = table.rows++ * stride;
    const scale = 1 / pulse.normaliser;
    for (let b = 0; b < sums.length; b++) values[start + b] = sums[b] * factors[b] * scale;
    traces.push(index);
    energies.push(pulse.energy / energyUnit(frontEnd));
    areas.push((ENERGY_SAMPLES * pulse.longGate) / pulse.energy);
    phases.push(phase);
  }
  return { frontEnd, table, traces, energies, areas, phases };
}

export function selectRows(shapes: Shapes, rows: readonly number[]): Shapes {
  return {
    frontEnd: shapes.frontEnd,
    table: shapes.table.subset(rows),
    traces: pick(shapes.traces, rows),
    energies: pick(shapes.energies, rows),
    areas: pick(shapes.areas, rows),
    phases: pick(shapes.phases, rows),
  };
}

/** Labels by trace, as labels by row. */
export const rowLabels = (shapes: Shapes, byTrace: Labels): Labels =>
  new Int8Array(pick(byTrace, shapes.traces));

/** A centre that distorted pulses cannot pull. */
export function medianShape(table: ShapeTable, rows: readonly number[]): number[] {
  const some = thin(rows, 101);
  const { values, stride } = table;
  const column = new Float64Array(some.length);
  return Array.from({ length: table.columns }, (_, b) => {
    for (let i = 0; i < some.length; i++) column[i] = values[some[i] * stride + b];
    return median(column);
  });
}

/** The labels, less those of pulses far from their own species: they would spoil its covariance. */
export function withoutOutliers(table: ShapeTable, labels: Labels, species: number): Labels {
  const kept = labels.slice();
  for (let label = 0; label < species; label++) {
    const rows = where(table.rows, (row) => labels[row] === label);
    if (rows.length === 0) continue;
    const distances = table.distancesFrom(medianShape(table, rows));
    const [typical, high] = quantiles(pickNumbers(distances, rows), [0.5, 0.97]);
    for (const row of rows) if (distances[row] > Math.max(high, 3 * typical)) kept[row] = NO_CLASS;
  }
  return kept;
}

/** The RMS over the window's samples of a vector with one value per segment. */
export function windowRms(values: readonly number[], segments: readonly number[]): number {
  const squares = values.reduce((sum, value, b) => sum + segments[b] * value * value, 0);
  return Math.sqrt(squares / segments.reduce((sum, length) => sum + length, 0));
}

export const difference = (a: readonly number[], b: readonly number[]): number[] =>
  a.map((value, k) => value - b[k]);
