import { InputError } from "../../support/errors.js";
import { didYouMean } from "../../support/nearest.js";
import { ByteSource } from "../source.js";
import { cellBlocks, opensComment, parseNumber, quoted } from "./cells.js";
import { findLayout, NO_ROWS } from "./layout.js";
const HASH = 35;
const LISTED_NAMES = 12;
/** Under a column of labels, a spreadsheet's closing row would pass for data. */
function refuseTotals(block, row) {
    if (/^(?:grand )?(?:totals?|sum)$/i.test(block.text(block.cells.rowCells[row])))
        throw new InputError(`${block.place(row)}: a row of totals is not data; remove it`);
}
/** A CSV, TSV or blank-separated table, however it was saved. */
export class Table {
    file;
    layout;
    columns;
    hasHeader;
    #observer;
    constructor(file, layout, observer) {
        this.file = file;
        this.layout = layout;
        this.columns = layout.columns;
        this.hasHeader = layout.header !== undefined;
        this.#observer = observer;
    }
    /** The position of a column, or -1. Letter case counts only between names that differ in nothing else. */
    find(name) {
        for (const fold of [(text) => text, (text) => text.toLowerCase()]) {
            const found = this.columns.flatMap((column, i) => (fold(column.name) === fold(name) ? [i] : []));
            if (found.length > 1)
                throw new InputError(`${this.file}: columns ${found[0] + 1} and ${found[1] + 1} are both named ${quoted(name)}`);
            if (found.length === 1)
                return found[0];
        }
        return -1;
    }
    require(name) {
        const position = this.find(name);
        if (position >= 0)
            return position;
        const names = this.columns.map((column) => column.name);
        const listed = names.length > LISTED_NAMES ? [...names.slice(0, 6), "…", ...names.slice(-3)] : names;
        const has = this.hasHeader ? "its columns are" : "it has no header, so its columns are called";
        throw new InputError(`${this.file}: no column ${quoted(name)}; ${has} ${listed.join(", ")}.${didYouMean(name, names)}`);
    }
    /** A column's numbers in the first rows; NaN for other cells. */
    sampleValues(column) {
        return this.layout.sample.map(({ cells }) => parseNumber(cells[column] ?? "") ?? NaN);
    }
    /** A column as messages name it. */
    describe(column) {
        return `column ${this.hasHeader ? quoted(this.columns[column].name) : column + 1}`;
    }
    /** Streams the selected columns. It may be called again for another pass. */
    async *read({ numbers, texts = [] }) {
        const source = new ByteSource(this.file, this.#observer);
        let store = new Float64Array(0);
        try {
            for await (const { block, rows } of this.dataRows(source)) {
                const count = rows.length;
                if (store.length < numbers.length * count)
                    store = new Float64Array(2 * numbers.length * count);
                const target = (k) => store.subarray(k * count, (k + 1) * count);
                yield {
                    rows: count,
                    numbers: numbers.map((column, k) => this.#gather(block, rows, column, target(k))),
                    texts: texts.map((column) => Array.from(rows, (row) => block.text(block.cells.rowCells[row] + column))),
                    place: (row, column) => block.place(rows[row]) + (column === undefined ? "" : `, ${this.describe(column)}`),
                };
                this.#observer?.progress?.("reading", source.bytesRead, source.size);
            }
        }
        finally {
            await source.close();
        }
    }
    /** Each block of the file with those of its rows that are data; they have a cell for every column. */
    async *dataRows(source) {
        let emptyRows = 0;
        for await (const block of cellBlocks(source, this.layout.dialect)) {
            const rows = this.#selectRows(block, source);
            emptyRows += block.cells.emptyRows;
            if (rows.length === 0)
                continue;
            refuseTotals(block, rows.at(-1));
            yield { block, rows };
        }
        if (emptyRows > 0 && this.layout.dialect.delimiter !== " ")
            source.note(`rows of empty cells skipped: ${emptyRows}`);
    }
    #selectRows(block, source) {
        const { rows, rowCells, spans, values } = block.cells;
        const width = this.columns.length;
        const { header, sample } = this.layout;
        // Files joined end to end repeat the header. One cell tells which rows need a closer look.
        const probe = this.columns.findLastIndex((column) => column.kind === "number");
        const headerValue = Number(header?.[probe]);
        const selected = new Int32Array(rows);
        let count = 0;
        let row = 0;
        while (row < rows && block.line(row) < sample[0].line)
            row++;
        for (; row < rows; row++) {
            const first = rowCells[row];
            const value = values[first + probe];
            const ordinary = rowCells[row + 1] - first === width &&
                !Number.isNaN(value) &&
                value !== headerValue &&
                block.bytes[spans[2 * first]] !== HASH;
            if (ordinary || this.#isData(block, row, source))
                selected[count++] = row;
        }
        return selected.subarray(0, count);
    }
    #isData(block, row, source) {
        const first = block.cells.rowCells[row];
        const cells = block.cells.rowCells[row + 1] - first;
        const filled = block.filledWidth(row);
        const width = this.columns.length;
        const fits = cells >= width && filled <= width;
        if (opensComment(block.text(first)) && !(fits && this.columns[0].kind === "text"))
            return false;
        const { header } = this.layout;
        if (header?.length === filled && header.every((name, i) => block.text(first + i) === name))
            return false;
        const endsEmpty = filled < width && this.layout.sample.slice(0, -1).every((each) => each.cells.length === width);
        if ((cells < width || endsEmpty) && block.isCutOff(row, source))
            return false;
        if (fits)
            return true;
        const found = cells < width ? cells : filled;
        throw new InputError(`${block.place(row)}: ${found} ${found === 1 ? "cell" : "cells"}, but the table has ${width} columns`);
    }
    #gather(block, rows, column, target) {
        const { values, rowCells } = block.cells;
        for (let i = 0; i < rows.length; i++) {
            const cell = rowCells[rows[i]] + column;
            const value = values[cell];
            target[i] = Number.isNaN(value) ? this.#spelledOut(block, rows[i], column) : value;
        }
        return target;
    }
    #spelledOut(block, row, column) {
        const cell = block.cells.rowCells[row] + column;
        const value = block.number(cell);
        if (value !== undefined)
            return value;
        const text = block.text(cell);
        const hint = /^[+-]?\d[\d.,' ]*$/.test(text)
            ? "; use one decimal mark throughout, and no thousands separators"
            : "";
        throw new InputError(`${block.place(row)}, ${this.describe(column)}: ${quoted(text)} is not a number${hint}`);
    }
}
/** Finds out how a table was saved and what its columns are. It may be packed with gzip. */
export async function openTable(file, observer) {
    const source = new ByteSource(file, observer);
    try {
        const layout = await findLayout(source);
        if (layout.sample.length === 0)
            throw source.error(NO_ROWS);
        return new Table(file, layout, observer);
    }
    finally {
        await source.close();
    }
}
