// What users stored with a release must open in every later one. The fixtures were written by the release of their
// version, from simulated input, and are never made again.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "./helpers.ts";
import { classified, simulatedLmd, succeeds } from "./jobs/pulse-runs.ts";
import { readTextRows } from "./jobs/tables.ts";
import { writeToyHits } from "./shower/toy.ts";

const stored = (...path) => join(import.meta.dirname, "fixtures/stored/v1", ...path);
const writes = (dir) => readFileSync(join(dir, "board.gos"), "utf8").replace(/\s*#.*/g, "");

it.each(["pulse", "pulse-bdt", "logic", "table", "showers"])(
  "verifies a %s folder of version 1",
  async (kind) => {
    expect(JSON.parse((await succeeds("verify", stored(kind), "--json")).stdout).passed).toBe(true);
  },
);

it("makes the same register writes from a calibration and a core of version 1, and checks them for drift", async () => {
  const out = scratch();
  await succeeds("generate", stored("pulse"), "--core", stored("pulse"), "--out", out);
  expect(writes(out)).toBe(writes(stored("pulse")));
  const run = await simulatedLmd(1, { run: 1 });
  expect(
    (await classified(stored("pulse"), run)).filter(({ status }) => status === "ok").length,
  ).toBeGreaterThan(480);
  await succeeds("drift", stored("pulse"), run);
});

it("selects pions with a selection of version 1", async () => {
  const [hits, csv] = [join(scratch(), "pions.csv"), join(scratch(), "selected.csv")];
  await writeToyHits(hits, "pion", 40, 2);
  await succeeds("showers", "select", stored("showers"), hits, "--csv", csv);
  expect(readTextRows(csv).filter(({ pion }) => pion === "1").length).toBeGreaterThan(30);
});
