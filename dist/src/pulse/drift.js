// Tells whether a channel's prototypes have moved. Shapes are compared at equal energy, so that another spectrum
// or another mixture is no drift.
import { NO_CLASS, withTables } from "../kernels/cluster.js";
import { speciesPairs } from "./datapath.js";
import { difference, extractShapes, rowLabels, windowRms, withoutOutliers } from "./shapes.js";
import { dot, pick, quantiles, rounded, total, where } from "./statistics.js";
/** Beyond statistics: a move of this many standard errors. */
const SIGNIFICANT = 3.5;
/** Enough to matter: this share of the distance between the two closest prototypes. */
const MATTERS = 0.04;
const LEAST_COMPARED = 20;
/** Per species, the energies and the columns of its undistorted pulses. */
function speciesColumns(shapes, byTrace, ranges) {
    const { table, energies } = shapes;
    const labels = rowLabels(shapes, byTrace).map((label, row) => label >= 0 && energies[row] >= ranges[label][0] && energies[row] <= ranges[label][1] ? label : NO_CLASS);
    const clean = withoutOutliers(table, labels, ranges.length);
    const { values, stride } = table;
    return ranges.map((_, label) => {
        const rows = where(table.rows, (row) => clean[row] === label);
        const columns = Array.from({ length: table.columns }, (_column, b) => rows.map((row) => values[row * stride + b]));
        return { logs: pick(energies, rows).map(Math.log), columns };
    });
}
const average = (values) => total(values) / Math.max(values.length, 1);
/** Fits each species' shape, segment by segment, as a line in log energy. */
export function driftReference({ shapes, labels }, [from, to], species) {
    const own = rowLabels(shapes, labels).map((label, row) => shapes.energies[row] >= from && shapes.energies[row] <= to ? label : NO_CLASS);
    const ranges = Array.from({ length: species }, (_, label) => quantiles(pick(shapes.energies, where(own.length, (row) => own[row] === label)), [0.02, 0.98]).map((energy) => rounded(energy || 0, 6)));
    const lines = speciesColumns(shapes, labels, ranges).map(({ logs, columns }, label) => {
        const logEnergy = average(logs);
        const centred = logs.map((value) => value - logEnergy);
        const shape = columns.map(average);
        const slope = columns.map((column) => dot(column, centred) / (dot(centred, centred) || 1));
        const variance = columns.map((column, b) => average(column.map((value, row) => (value - shape[b] - slope[b] * centred[row]) ** 2)));
        return {
            pulses: logs.length,
            energies: ranges[label],
            logEnergy: rounded(logEnergy, 6),
            shape: shape.map((value) => rounded(value, 6)),
            slope: slope.map((value) => rounded(value, 4)),
            variance: variance.map((value) => rounded(value, 3)),
        };
    });
    return { frontEnd: shapes.frontEnd, species: lines };
}
/** How far each species that `labels` finds often enough has moved from the calibration. */
export function measureDrift(channel, traces, labels) {
    const { species: stored, frontEnd } = channel.drift;
    const { segments } = frontEnd;
    const gap = Math.min(...speciesPairs(stored.length).map(([a, b]) => windowRms(difference(stored[a].shape, stored[b].shape), segments)));
    return withTables(() => {
        const shapes = extractShapes(traces, [...traces.keys()], frontEnd, { subsample: true });
        return speciesColumns(shapes, labels, stored.map(({ energies }) => energies)).flatMap(({ logs, columns }, species) => {
            const { shape, slope, variance, logEnergy, pulses } = stored[species];
            if (logs.length < LEAST_COMPARED || pulses === 0)
                return [];
            const lever = average(logs) - logEnergy;
            const move = windowRms(columns.map((column, b) => average(column) - shape[b] - slope[b] * lever), segments);
            const error = windowRms(variance.map((value) => Math.sqrt(value / logs.length + value / pulses)), segments);
            const [shift, significance] = [move / gap, move / Math.max(error, 1e-9)];
            return [
                {
                    species,
                    pulses: logs.length,
                    shift,
                    significance,
                    drifted: shift > MATTERS && significance > SIGNIFICANT,
                },
            ];
        });
    });
}
