// verify must notice a fault in pidforge itself. Each case runs a copy of the package with one line changed.
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { compileKernel } from "../../scripts/kernels.js";
import { bdtFirmware } from "../../src/jobs/bdt-firmware.ts";
import { readModel } from "../../src/jobs/bdt-import.ts";
import { pulseFirmware } from "../../src/jobs/pulse-firmware.ts";
import { placed, smallDatapath, written } from "../firmware/small-design.ts";
import { scratch } from "../helpers.ts";
import { blankSample, caseFiles, FIXTURES } from "../trees/models.ts";

const copy = scratch();
const folders: Record<string, string> = {};

beforeAll(async () => {
  for (const part of ["bin", "dist", "templates", "package.json", "src/kernels"])
    cpSync(part, join(copy, part), { recursive: true });
  symlinkSync(realpathSync("node_modules"), join(copy, "node_modules"));
  folders.pulse = written(pulseFirmware(placed([smallDatapath(0), smallDatapath(1)])).files);
  const model = await readModel(caseFiles(FIXTURES, "xgboost/missing").model);
  const options = { core: "table", inputType: ["f0=float32", "f1=int4+nan", "f2=uint6"] } as const;
  folders.trees = written((await bdtFirmware(model, blankSample(model), options)).files);
});

function failedChecks(core) {
  const args = [join(copy, "bin/pidforge.js"), "verify", folders[core], "--json"];
  const { stdout } = spawnSync(process.execPath, args, { encoding: "utf8" });
  return JSON.parse(stdout).checks.flatMap(({ name, passed }) => (passed ? [] : [name]));
}

/** Runs `work` while a file of the copy is changed, and puts back that file and the `products` made from it. */
async function withFault(file, right, wrong, products, work) {
  const saved = [file, ...products].map(
    (name) => [join(copy, name), readFileSync(join(copy, name))] as const,
  );
  const text = saved[0][1].toString();
  expect(text).toContain(right);
  writeFileSync(saved[0][0], text.replace(right, wrong));
  try {
    await work();
  } finally {
    for (const [path, content] of saved) writeFileSync(path, content);
  }
}

test.each(["pulse", "trees"])("without a fault the %s core passes", (core) =>
  expect(failedChecks(core)).toEqual([]),
);

test.each([
  ["pulse", "pulse/front-end", "k <= Pulse.peak + ENERGY_REACH", "k < Pulse.peak + ENERGY_REACH"],
  ["pulse", "pulse/front-end", "Pulse.energy < Settings.minEnergy", "Pulse.energy <= Settings.minEnergy"],
  ["pulse", "pulse/front-end", "Pulse.crossing > Settings.latest", "Pulse.crossing >= Settings.latest"],
  ["pulse", "pulse/front-end", "<i64>size > ", "<i64>size >= "],
  ["pulse", "pulse/front-end", "< Settings.lowestSample", "<= Settings.lowestSample"],
  ["pulse", "pulse/front-end", "Settings.shortFrom, Settings.shortTo", "0, Settings.shortTo"],
  ["pulse", "pulse/search", "max(before, 0)", "before"],
  ["pulse", "pulse/filter", "k < 2 * width; k += 4", "k < 0; k += 4"],
])("the %s kernel with a fault in %s: %s", (core, file, right, wrong) =>
  withFault(`src/kernels/assembly/${file}.ts`, right, wrong, ["dist/wasm/pulse.wasm"], async () => {
    await compileKernel("pulse", copy);
    expect(failedChecks(core)).toContain("kernels");
  }),
);

test.each([
  ["pulse/intake", "k < baseline", "k <= baseline"],
  ["pulse/intake", "raw[k] > highestSample", "raw[k] >= highestSample"],
  ["pulse/filter", "bank[peak] < bank[k]", "bank[peak] <= bank[k]"],
  ["pulse/timing", "cursor >= earliest", "cursor > earliest"],
  ["pulse/timing", "crossing + reach < peak", "crossing + reach <= peak"],
  ["pulse/timing", "spent > bank.length", "spent >= bank.length"],
  ["pulse/window", "segment < settings.shortTo", "segment <= settings.shortTo"],
  ["pulse/divider", "weight.fraction - amplitude.fraction", "weight.fraction - amplitude.fraction + 1"],
  ["pulse/divider", "? 1n : 0n", "? 0n : 0n"],
  ["pulse/decision", "amplitudes[k] < cuts[k].cut", "amplitudes[k] <= cuts[k].cut"],
  ["pulse/decision", "energy >= bands[k].from", "energy > bands[k].from"],
  ["pulse/decision", "energy < to", "energy <= to"],
  ["pulse/decision", "amplitudes[k] < limits[k].high", "amplitudes[k] <= limits[k].high"],
  ["trees/top", "column[row] >= cut", "column[row] > cut"],
  ["trees/table", "cuts: [cut]", "cuts: [cut + 1]"],
  ["trees/accelerated", "valueOfKey(port, cut)", "valueOfKey(port, cut - 1)"],
])("the emulator with a fault in %s: %s", (file, right, wrong) =>
  withFault(`dist/emulator/${file}.js`, right, wrong, [], () =>
    expect(failedChecks(file.split("/")[0])).not.toEqual([]),
  ),
);
