import { pick, rounded, thin, where } from "./statistics.js";
const MOST_POINTS = 300;
const MOST_SAMPLES = 48;
const EXAMPLES = 4;
/** `survey` gives D; `shapes`, `amplitudes` and `labels` are the method's own, by row. */
export function plotData(survey, shapes, amplitudes, labels, { species, gain }) {
    const areas = new Map(survey.traces.map((trace, row) => [trace, survey.areas[row]]));
    const meanArea = survey.areas.reduce((sum, area) => sum + area, 0) / survey.areas.length;
    const rows = thin(where(labels.length, (row) => areas.has(shapes.traces[row])), MOST_POINTS);
    const { segments, before } = shapes.frontEnd;
    let edge = -before;
    const centres = segments.map((length) => (edge += length) - (length + 1) / 2);
    const columns = thin([...segments.keys()], MOST_SAMPLES);
    return {
        scatter: {
            energy: rows.map((row) => rounded(gain * shapes.energies[row], 3)),
            distance: rows.map((row) => rounded(meanArea - areas.get(shapes.traces[row]), 3)),
            amplitudes: amplitudes.map((pair) => rows.map((row) => Number(pair[row].toFixed(3)))),
            species: pick(labels, rows),
        },
        time: pick(centres, columns),
        pulses: Array.from({ length: species }, (_, label) => thin(rows.filter((row) => labels[row] === label), EXAMPLES).map((row) => ({
            species: label,
            shape: pick(shapes.table.row(row), columns).map((value) => Number(value.toFixed(3))),
        }))).flat(),
    };
}
