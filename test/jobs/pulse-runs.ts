// Files for, and from, the pulse commands.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { writeLmd } from "../../src/formats/lmd/write.ts";
import { simulatedArray } from "../../src/pulse/simulate.ts";
import { pidforge, scratch } from "../helpers.ts";
import { readTextRows } from "./tables.ts";

export async function lmdOf(traces) {
  const path = join(scratch(), "run.lmd");
  await writeLmd(path, traces);
  return path;
}

export const simulatedLmd = (channels, options = {}) =>
  lmdOf(simulatedArray(channels, { seed: 11, traces: 500, ...options }));

export async function succeeds(...args) {
  const result = await pidforge(...args);
  expect(result.code, result.stderr).toBe(0);
  return result;
}

export async function built(...args) {
  const out = join(scratch(), "out");
  await succeeds("build", ...args, "--out", out);
  return out;
}

export const contents = (dir) =>
  Object.fromEntries(
    readdirSync(dir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => [
        join(parentPath, name).slice(dir.length + 1),
        readFileSync(join(parentPath, name), "latin1"),
      ]),
  );

/** The rows of `classify`, with the board's `species` and `amplitude` as numbers. Checks the default tolerance. */
export async function classified(out, file) {
  const csv = join(scratch(), "answers.csv");
  await succeeds("classify", out, file, "--csv", csv);
  const rows = readTextRows(csv);
  const errors = rows
    .filter(({ status }) => status === "ok")
    .map((row) => Math.abs(row.amplitude_fixed - row.amplitude_float));
  expect(Math.max(...errors)).toBeLessThanOrEqual(2 ** -10);
  return rows.map((row) => ({
    ...row,
    amplitude: Number(row.amplitude_fixed),
    species: row.species === "" ? undefined : Number(row.species),
  }));
}

export async function expectEqualInGhdl(out, ...files) {
  const result = JSON.parse(
    (await succeeds("verify", out, ...files, "--hdl-vectors", "60", "--json")).stdout,
  );
  expect(result).toMatchObject({ passed: true, hdlMismatches: 0 });
  expect(result.hdlVectors).toBeGreaterThan(30);
}
