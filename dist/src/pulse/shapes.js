// Pulses as rows of a table: timed, cropped and normalised.
import { energyUnit } from "../cores/pulse/settings.js";
import { ENERGY_SAMPLES } from "../kernels/constants.js";
import { NO_CLASS } from "../kernels/table.js";
import { copyOf } from "../support/scratch.js";
import { cutAt, pick, pickLabels, pickRows, rowsOf, setLabel, thin } from "./rows.js";
import { quantiles, scaled } from "./statistics.js";
/** How many samples the normaliser adds up. */
export function normaliserLength({ byPeak, segments, longFrom, longTo }) {
    if (byPeak)
        return ENERGY_SAMPLES;
    return segments.slice(longFrom, longTo).reduce((sum, length) => sum + length, 0);
}
/**
 * The chosen traces that the front end accepts. The core times to whole samples; `subsample` does better, so that
 * the search for species cannot mistake the sampling phase of a fast pulse for one.
 */
export function extractShapes(traces, chosen, frontEnd, { subsample = false } = {}) {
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
export function selectRows(shapes, rows) {
    if (rows.length === shapes.table.rows)
        return shapes;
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
export const rowLabels = (shapes, byTrace) => pickLabels(byTrace, shapes.traces);
/** A centre that distorted pulses cannot pull. */
export const medianShape = (table, rows) => table.columnMedians(thin(rows, 101));
/** The labels, less those of pulses far from their own species: they would spoil its covariance. */
export function withoutOutliers(table, labels, species) {
    const kept = labels.slice();
    for (let label = 0; label < species; label++) {
        const rows = rowsOf(labels, label);
        if (rows.length === 0)
            continue;
        const distances = pick(table.distancesFrom(medianShape(table, rows)), rows);
        const [typical, high] = quantiles(distances, [0.5, 0.97]);
        setLabel(kept, pickRows(rows, rowsOf(cutAt(distances, Math.max(high, 3 * typical)), 1)), NO_CLASS);
    }
    return kept;
}
/** The RMS over the window's samples of a vector with one value per segment. */
export function windowRms(values, segments) {
    const squares = segments.reduce((sum, length, b) => sum + length * values[b] * values[b], 0);
    return Math.sqrt(squares / segments.reduce((sum, length) => sum + length, 0));
}
