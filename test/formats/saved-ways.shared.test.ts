import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { pidforge, scratch, sharedData } from "../helpers.ts";
import { lines, saved } from "./files.ts";
import { WAYS } from "./ways.ts";

const [header, ...traces] = readFileSync(sharedData("waveforms/clyc-short/test.csv"), "utf8")
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split(","));
const rows = [header, ...traces.filter((_, i) => i % 2 === 0)];

async function calibration(content: string | Buffer) {
  const out = scratch();
  expect(await pidforge("calibrate", saved(content), "--out", out)).toMatchObject({ code: 0 });
  return readFileSync(join(out, "calibration.json"), "utf8");
}

let clean: string;
beforeAll(async () => {
  clean = await calibration(lines(rows));
});

test.each(
  Object.entries({
    ...WAYS,
    "no header": () => lines(rows.slice(1)),
    "no header and no labels": () => lines(rows.slice(1).map((row) => row.slice(0, -1))),
    "decimal commas in every sample": () =>
      lines(
        rows.map((row, i) => row.map((cell) => (i > 0 ? `${Number(cell)},0` : cell))),
        ";",
      ),
  }),
)("CLYC pulses saved with %s give the clean file's calibration", async (_, save) => {
  expect(await calibration(save(rows))).toBe(clean);
});
