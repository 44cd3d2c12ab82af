import type { Observer } from "../support/progress.ts";

/** Results go to stdout. */
export const print = (text: string): void => void process.stdout.write(`${text}\n`);

/** Runs a job with its notes and progress on stderr. */
export async function observed<T>(job: (observer: Observer) => Promise<T>): Promise<T> {
  return job({ note: (message) => void process.stderr.write(`note: ${message}\n`) });
}

/** Rows of cells as aligned columns. */
export function columns(rows: readonly (readonly string[])[]): string {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, cell.length)));
  return rows
    .map((row) =>
      row
        .map((cell, i) => cell.padEnd(widths[i]))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
