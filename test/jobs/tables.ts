import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The rows of a plain CSV file, by column name. */
export function readTextRows(file: string): Record<string, string>[] {
  const [header, ...rows] = readFileSync(file, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(header.map((name, k) => [name, cells[k]])));
}

/** The same as numbers. */
export const readRows = (file: string): Record<string, number>[] =>
  readTextRows(file).map((row) =>
    Object.fromEntries(Object.entries(row).map(([name, cell]) => [name, cell === "" ? NaN : Number(cell)])),
  );

export const shareOf = <T>(rows: readonly T[], test: (row: T) => unknown) =>
  rows.filter(test).length / rows.length;

export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), "utf8"));
