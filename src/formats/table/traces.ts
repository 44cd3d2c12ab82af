// A table with one trace in each row.
import { greatest } from "d3-array";
import { InputError } from "../../support/errors.ts";
import { askRecordLength, type RawTrace, type Reader } from "../format.ts";
import type { ByteSource } from "../source.ts";
import type { ReadOptions } from "../trace.ts";
import { parseNumber } from "./cells.ts";
import { findLayout } from "./layout.ts";
import { Table } from "./table.ts";

/** Fewer columns than this make a table of something else. */
const LEAST_SAMPLES = 4;

/** A class number is at most this, and this much further from the sample beside it. */
const LARGEST_CLASS = 9;
const CLASS_GAP = 30;

interface Run {
  first: number;
  count: number;
}

/** The longest run of adjacent columns of which each `follows` the one before. */
function longestRun(columns: readonly number[], follows: (column: number) => boolean): Run {
  const runs: Run[] = [];
  for (const column of columns) {
    const run = runs.at(-1);
    if (run && run.first + run.count === column && follows(column)) run.count++;
    else runs.push({ first: column, count: 1 });
  }
  return greatest(runs, (run) => run.count) ?? { first: 0, count: 0 };
}

/** `s12`, `sample[12]`, `120` or `0.5 us`: a number with the same text around it as its neighbours have. */
function numberedRun(table: Table, candidates: readonly number[]): Run {
  const parts = table.columns.map(({ name }) => {
    const number = /(?:^-)?\d+(?:[.,]\d+)?(?:e[+-]?\d+)?(?=\D*$)/i.exec(name.slice(0, 100));
    return (
      number && { stem: name.replace(number[0], "#").toLowerCase(), value: parseNumber(number[0]) ?? NaN }
    );
  });
  const numbered = candidates.filter((column) => parts[column]);
  const run = longestRun(numbered, (column) => {
    const [before, here] = [parts[column - 1], parts[column]];
    return before?.stem === here?.stem && (before?.value ?? NaN) < (here?.value ?? NaN);
  });
  const stem = parts[run.first]?.stem;
  const stray = numbered.find(
    (i) => parts[i]?.stem === stem && (i < run.first || i >= run.first + run.count),
  );
  if (stray !== undefined && numbered.length >= LEAST_SAMPLES)
    throw new InputError(
      `${table.file}: the sample columns must stand together and in rising order, but ${table.describe(stray)} does not`,
    );
  return run;
}

/** Without a header all columns of numbers are samples, but for one of class numbers at either end. */
function unnamedRun(table: Table, candidates: readonly number[], source: ByteSource): Run {
  const { sample } = table.layout;
  const holdsClasses = (column: number, neighbour: number) =>
    sample.every(({ cells }) => {
      const value = parseNumber(cells[column] ?? "0") ?? NaN;
      const gap = Math.abs((parseNumber(cells[neighbour] ?? "") ?? NaN) - value);
      return Number.isInteger(value) && Math.abs(value) <= LARGEST_CLASS && !(gap <= CLASS_GAP);
    });
  const samples = candidates.filter((column, i) => {
    const neighbour = i === 0 ? candidates[1] : i === candidates.length - 1 ? candidates[i - 1] : undefined;
    if (neighbour === undefined || !holdsClasses(column, neighbour)) return true;
    source.note(
      `column ${column + 1} (${table.columns[column].name}) holds class numbers, and is not taken for a sample`,
    );
    return false;
  });
  return longestRun(samples, () => true);
}

export async function recogniseTraceTable(source: ByteSource, options: ReadOptions): Promise<Reader> {
  const table = new Table(source.path, await findLayout(source));
  const label = options.labels === undefined ? -1 : table.require(options.labels);
  const naming = ["board", "channel"].map((name) => table.find(name)).filter((column) => column >= 0);
  const candidates = table.columns.flatMap(({ kind }, i) =>
    i !== label && (kind === "number" || (kind === "text" && table.hasHeader)) ? [i] : [],
  );
  const { first, count } = table.hasHeader
    ? numberedRun(table, candidates)
    : unnamedRun(table, candidates, source);
  if (count < LEAST_SAMPLES) {
    if (table.columns.length === 1)
      throw askRecordLength(source, "one column; if it is bare samples with no header");
    throw source.error(
      "a table, but not of traces: each row must be a trace, under numbered headers (s0, s1, …) or none",
    );
  }

  return {
    format: "table",
    hasColumns: true,
    async *read(tally) {
      for await (const { block, rows } of table.dataRows(source)) {
        tally.events += rows.length;
        yield Array.from(rows, (row): RawTrace => {
          const cell = (column: number) => block.cells.rowCells[row] + column;
          const name = (column: number) => {
            const text = block.text(cell(column));
            if (text === "")
              throw new InputError(`${block.place(row)}, ${table.describe(column)}: the cell is empty`);
            return text;
          };
          return {
            channel: naming.map(name).join(".") || "0",
            samples: block.samples(row, first, count, (i) => table.describe(first + i)),
            label: label < 0 ? undefined : block.text(cell(label)),
          };
        });
      }
    },
  };
}
