// Pulses as rows of a table: timed, cropped and normalised.
import { ENERGY_SAMPLES, energyUnit } from "../kernels/front-end.js";
import { NO_CLASS, ShapeTable } from "../kernels/table.js";
import { put, withTables, workspace } from "../kernels/workspace.js";
import { cutAt, pick, pickLabels, pickRows, rowsOf, setLabel, thin } from "./rows.js";
import { quantiles } from "./statistics.js";
import { windowOf } from "./window.js";
/** How many samples the normaliser adds up. */
export function normaliserLength({ normaliser, segments, longGate }) {
    if (normaliser === "peak")
        return ENERGY_SAMPLES;
    return segments.slice(...longGate).reduce((sum, length) => sum + length, 0);
}
function fillRows(pulses, chosen, shapes, factors, subsample) {
    const { frontEnd, table, traces, energies, areas, phases } = shapes;
    const { valuesAt, lengthsAt, sumsAt } = pulses.trace;
    const { call } = workspace();
    const unit = energyUnit(frontEnd);
    for (let i = 0; i < chosen.length; i++) {
        pulses.select(i);
        if (pulses.measureLoaded(frontEnd) !== "ok")
            continue;
        const window = valuesAt + 4 * (pulses.crossing - frontEnd.before);
        if (subsample)
            call.shiftSums(window, lengthsAt, table.columns, pulses.phase, sumsAt);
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
export function extractShapes(pulses, chosen, frontEnd, { subsample = false } = {}) {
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
