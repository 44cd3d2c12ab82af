// A table with one trace in each row.
import { greatest, group, median, min, sort } from "d3-array";
import { InputError } from "../../support/errors.js";
import { askRecordLength } from "../format.js";
import { parseNumber } from "./cells.js";
import { findLayout, NO_ROWS } from "./layout.js";
import { Table } from "./table.js";
/** Fewer columns than this make a table of something else. */
const LEAST_SAMPLES = 4;
const LONGEST_NAME = 100;
/** A class number is a single digit. Among samples this large it cannot be one of them. */
const LARGEST_CLASS = 9;
const CLASS_GAP = 20;
/** `s12`, `sample[12]`, `120` or `0.5 us`: the most columns with one text around a number, in its order. */
function numberedColumns(table, candidates) {
    const numbered = candidates.flatMap((column) => {
        const { name } = table.columns[column];
        const [number] = /(?:^-)?\d+(?:[.,]\d+)?(?:e[+-]?\d+)?(?=\D*$)/i.exec(name.slice(0, LONGEST_NAME)) ?? [];
        return number
            ? [{ column, stem: name.replace(number, "#").toLowerCase(), value: parseNumber(number) }]
            : [];
    });
    const alike = greatest(group(numbered, ({ stem }) => stem).values(), (each) => each.length) ?? [];
    const ordered = sort(alike, ({ value }) => value);
    const stray = alike.find(({ column }, i) => column !== alike[0].column + i) ??
        ordered.find(({ value }, i) => value === ordered[i - 1]?.value);
    if (stray && alike.length >= LEAST_SAMPLES)
        throw new InputError(`${table.file}, ${table.describe(stray.column)}: the sample columns must stand together, each number once`);
    return ordered.map(({ column }) => column);
}
/** Without a header all columns of numbers are samples, but for one of class numbers at either end. */
function unnamedColumns(table, candidates, source) {
    const { sample } = table.layout;
    const values = (column) => sample.map(({ cells }) => parseNumber(cells[column] ?? "") ?? NaN);
    const holdsClasses = (column, neighbour) => values(column).every((value) => Number.isInteger(value) && Math.abs(value) <= LARGEST_CLASS) &&
        Math.abs(median(values(neighbour)) ?? 0) > CLASS_GAP;
    const samples = candidates.filter((column, i) => {
        const neighbour = i === 0 ? candidates[1] : i === candidates.length - 1 ? candidates[i - 1] : undefined;
        if (neighbour === undefined || !holdsClasses(column, neighbour))
            return true;
        source.note(`column ${column + 1} (${table.columns[column].name}) holds class numbers, and is not taken for a sample`);
        return false;
    });
    const gap = samples.findIndex((column, i) => column !== samples[0] + i);
    if (gap < 0)
        return samples;
    throw source.error(`with no header all numbers are samples, but column ${samples[gap]} stands between them`);
}
export async function recogniseTraceTable(source, options) {
    const table = new Table(source.path, await findLayout(source));
    const label = options.labels === undefined ? -1 : table.require(options.labels);
    const naming = ["board", "channel"].map((name) => table.find(name)).filter((column) => column >= 0);
    const candidates = table.columns.flatMap(({ kind }, i) => i !== label && (kind === "number" || (kind === "text" && table.hasHeader)) ? [i] : []);
    const order = table.hasHeader
        ? numberedColumns(table, candidates)
        : unnamedColumns(table, candidates, source);
    const [first, count] = [min(order) ?? 0, order.length];
    const inOrder = order.every((column, i) => column === first + i);
    const empty = table.layout.sample.length === 0;
    if (count < LEAST_SAMPLES) {
        if (empty)
            throw source.error(NO_ROWS);
        if (table.columns.length === 1)
            throw askRecordLength(source, "one column; if it is bare samples with no header");
        throw source.error("a table, but not of traces: each row must be a trace, under numbered headers (s0, s1, …) or none");
    }
    return {
        format: "table",
        hasColumns: true,
        async *read(tally) {
            tally.whyEmpty = "it has a header and no whole row";
            if (empty)
                return;
            for await (const { block, rows } of table.dataRows(source)) {
                tally.events += rows.length;
                yield Array.from(rows, (row) => {
                    const cell = (column) => block.cells.rowCells[row] + column;
                    const name = (column) => {
                        const text = block.text(cell(column));
                        if (text === "")
                            throw new InputError(`${block.place(row)}, ${table.describe(column)}: the cell is empty`);
                        return text;
                    };
                    const samples = block.samples(row, first, count, (i) => table.describe(first + i));
                    return {
                        channel: naming.map(name).join(".") || "0",
                        samples: inOrder ? samples : Float64Array.from(order, (column) => samples[column - first]),
                        label: label < 0 ? undefined : block.text(cell(label)),
                    };
                });
            }
        },
    };
}
