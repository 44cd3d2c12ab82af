// The ways in which people save a table.
import { gzipSync } from "node:zlib";
import { lines } from "./files.ts";

type Rows = (string | number)[][];
const commas = (rows: Rows) => rows.map((row) => row.map((cell) => `${cell}`.replace(".", ",")));
const indexed = (rows: Rows, name: string, from = 0) =>
  rows.map((row, i) => [i === 0 ? name : i - 1 + from, ...row]);
const blank = (rows: Rows) => rows[0].map(() => "");
const quotedRows = (rows: Rows) => rows.map((row) => row.map((cell) => `"${cell}"`));

/** Each takes a header and data rows. */
export const WAYS: Record<string, (rows: Rows) => string | Buffer> = {
  clean: (rows) => lines(rows),
  gzip: (rows) => gzipSync(lines(rows)),
  "semicolons and decimal commas": (rows) => lines(commas(rows), ";"),
  "semicolons and decimal points": (rows) => lines(rows, ";"),
  tabs: (rows) => lines(rows, "\t"),
  "tabs and decimal commas": (rows) => lines(commas(rows), "\t"),
  "aligned with blanks": (rows) =>
    lines(
      rows.map((row) => row.map((cell) => `${cell}`.padStart(12))),
      " ",
    ),
  "NumPy's commented header": (rows) => `# ${lines(rows, " ")}`,
  "blanks after commas": (rows) => lines(rows, ", "),
  "everything quoted": (rows) => lines(quotedRows(rows)),
  "quoted decimal commas": (rows) => lines(quotedRows(commas(rows))),
  "a byte-order mark and CRLF": (rows) => `\ufeff${lines(rows, ",", "\r\n")}`,
  "carriage returns": (rows) => lines(rows, ",", "\r"),
  "no last line end": (rows) => lines(rows).trimEnd(),
  "title rows": (rows) => `Run 42; CsI, 3 March\nGain,2.5\n\n${lines(rows)}`,
  "padded title rows": (rows) => lines([blank(rows).with(0, "Run 42"), blank(rows), ...commas(rows)], ";"),
  "a spreadsheet's delimiter line": (rows) => `sep=;\n${lines(rows, ";")}`,
  "a row of units": (rows) =>
    lines(
      rows.toSpliced(
        1,
        0,
        rows[0].map(() => "mV"),
      ),
    ),
  comments: (rows) => `# by hand, 2026\n${lines(rows.slice(0, 3))}# 1, 2\n${lines(rows.slice(3))}`,
  "blank rows": (rows) => `\n${lines(rows.flatMap((row) => [row, [], blank(rows)]))}`,
  "a delimiter after each row": (rows) => lines(rows, ",", ",\n"),
  "pandas' index": (rows) => lines(indexed(rows, "")),
  "a named index": (rows) => lines(indexed(rows, "Unnamed: 0", 5)),
  "R's row names": (rows) => lines(indexed(rows, "", 1)).slice(1),
  "upper case": (rows) =>
    lines(
      rows.with(
        0,
        rows[0].map((name) => `${name}`.toUpperCase()),
      ),
    ),
  "two files joined": (rows) => lines(rows.toSpliced(4, 0, rows[0])),
  "all at once": (rows) => `\ufeffMy run\r\n\r\n${lines(commas(indexed(rows, "")), ";", "\r\n\r\n")}`,
};
