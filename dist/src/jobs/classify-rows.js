// The table that `classify` writes, batch by batch. This module is also the entry of its threads.
import { deserialize } from "node:v8";
import { speciesPairs } from "../cores/pulse/datapath.js";
import { CsvLines } from "../formats/csv-writer.js";
import { unpackTraces } from "../formats/trace-block.js";
import { moving } from "../support/threads.js";
import { HitClassifier } from "./classify-hits.js";
const column = (name, type, cell) => ({ name, type, cell });
/** A thousandth of a count or of a sample is far below any noise. */
const rounded = (value, steps = 1e3) => value && Math.round(value * steps) / steps;
const amplitudes = (suffix, pair) => [
    column(`amplitude_float${suffix}`, "double", (hit) => hit.floatAmplitudes?.[pair]),
    column(`amplitude_fixed${suffix}`, "double", (hit) => hit.amplitudes?.[pair]),
];
const FIRST = [
    column("trace", "integer", (_, row) => row),
    column("channel", "text", (hit) => hit.trace.channel),
    column("status", "text", (hit) => hit.status),
    column("energy", "double", (hit) => hit.energy),
    ...amplitudes("", 0),
    column("species", "integer", (hit) => hit.species),
];
const OF_TREES = [
    column("bdt_score", "double", (hit) => hit.treeScore),
    column("bdt_species", "integer", (hit) => hit.treeSpecies),
];
const LAST = [
    column("name", "text", (hit) => hit.name),
    column("file", "text", (hit) => hit.trace.file),
    column("event", "integer", (hit) => hit.trace.event),
    column("timestamp", "unsigned", (hit) => hit.trace.timestamp),
    column("fine_time", "double", (hit) => rounded(hit.fineTime)),
    column("long_gate", "double", (hit) => rounded(hit.longGate)),
    column("short_gate", "double", (hit) => rounded(hit.shortGate)),
    column("height_counts", "double", (hit) => rounded(hit.height)),
    column("charge_counts", "double", (hit) => rounded(hit.charge)),
    column("energy_mevee", "double", (hit) => rounded(hit.meVee, 1e6)),
];
export function hitColumns({ pulse, models }) {
    const pairs = speciesPairs(pulse.formats.species).map((pair, k) => amplitudes(`_${pair.join("_")}`, k));
    return [...FIRST, ...pairs.slice(1).flat(), ...(models ? OF_TREES : []), ...LAST];
}
const header = (columns) => columns.map(({ name }) => name).join(",");
/** The header line of any folder's table. That of 0.2.0 ends before the last columns. */
export const ANY_HEADER = new RegExp(`^${header(FIRST)}(,amplitude_(float|fixed)_\\d_\\d)*(,${header(OF_TREES)})?(,${header(LAST)})?\r?\n`);
export function addOutcome(all, channel, outcome, count = 1) {
    const own = all.get(channel) ?? all.set(channel, new Map()).get(channel);
    own.set(outcome, (own.get(outcome) ?? 0) + count);
}
/** Gives the function that makes the rows of a batch. */
export function rowMaker(classifier) {
    const cells = hitColumns(classifier.setup).map(({ cell }) => cell);
    const lines = new CsvLines();
    function textOf(hits, first) {
        hits.forEach((hit, k) => {
            for (const cell of cells)
                lines.add(cell(hit, first + k));
            lines.endLine();
        });
        return lines.take();
    }
    return (traces, { first, asText, asColumns }) => {
        const hits = classifier.identify(traces);
        const outcomes = new Map();
        for (const { trace, species, status } of hits)
            addOutcome(outcomes, trace.channel, species ?? status);
        return {
            outcomes,
            text: asText ? textOf(hits, first) : undefined,
            columns: asColumns ? cells.map((cell) => hits.map((hit, k) => cell(hit, first + k))) : undefined,
        };
    };
}
/** A thread serves one job, and so one folder. */
let rowsOf;
export function rowsInThread(task) {
    rowsOf ??= rowMaker(new HitClassifier(deserialize(Buffer.from(task.setup))));
    const done = { rows: rowsOf(unpackTraces(task.block), task), spare: task.block.samples };
    return moving(done, done.spare);
}
