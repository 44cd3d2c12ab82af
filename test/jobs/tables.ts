import { readFileSync } from "node:fs";

/** The rows of a plain CSV file, as numbers by column name. */
export function readRows(file: string): Record<string, number>[] {
  const [header, ...rows] = readFileSync(file, "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  return rows.map((cells) =>
    Object.fromEntries(header.map((name, k) => [name, cells[k] === "" ? NaN : Number(cells[k])])),
  );
}

export const shareOf = <T>(rows: readonly T[], test: (row: T) => unknown) =>
  rows.filter(test).length / rows.length;

export const readJson = (file: string) => JSON.parse(readFileSync(file, "utf8"));
