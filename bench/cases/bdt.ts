import { join } from "node:path";
import { TreeEmulator } from "../../emulator/trees/top.ts";
import { openTable } from "../../src/formats/table/table.ts";
import { openTrees } from "../../src/jobs/bdt-folder.ts";
import { bdtImport } from "../../src/jobs/bdt-import.ts";
import { type Case, cli, library, measure, python } from "../harness.ts";

const PEER = "bdt_xgboost.py";
const SHAPES = ["small", "large"];
const WARM_UPS = 5;

async function inputs(dir: string, shape: string, rows: number, engine: "logic" | "table" = "logic") {
  const [model, table, out, scores] = ["model.json", "events.csv", "core", "scores.csv"].map((name) =>
    join(dir, `${rows}-${name}`),
  );
  measure(python(PEER, "make", shape, `${rows}`, model, table), 1, dir);
  await bdtImport(model, out, { sample: table, core: engine });
  return { model, table, out, scores, work: { count: rows, unit: "events" } };
}

/** From columns in memory to scores and decisions, after as many runs to warm up as the peer has. */
export async function emulate(dir: string, file: string, rows: string) {
  const { design } = (await openTrees(dir)).design;
  const emulator = new TreeEmulator(design);
  const columns = design.model.inputs.map(() => new Float64Array(Number(rows)));
  let filled = 0;
  for await (const batch of (await openTable(file)).read({ numbers: [...columns.keys()] })) {
    for (const [input, column] of columns.entries()) column.set(batch.numbers[input], filled);
    filled += batch.rows;
  }
  for (let run = 0; run < WARM_UPS; run++) emulator.run(columns);
  return () => emulator.run(columns);
}

const emulatorCase = (shape: string, engine: "logic" | "table"): Case => ({
  name: `bdt/emulator-${shape}-${engine}`,
  runs: 5,
  async prepare({ dir, size }) {
    const { model, table, out, work } = await inputs(dir, shape, size(200_000, 2000), engine);
    const peer = { name: "XGBoost inplace_predict", command: python(PEER, "inplace", model, table) };
    return { ours: library(import.meta.url, "emulate", out, table, `${work.count}`), peer, work };
  },
});

const predictCase = (shape: string): Case => ({
  name: `bdt/predict-${shape}`,
  async prepare({ dir, size }) {
    const rows = size(1_000_000, 10_000);
    const both = [await inputs(dir, shape, rows), await inputs(dir, shape, rows / 10)];
    const [ours, tenth] = both.map(({ out, table, scores }) =>
      cli("bdt", "predict", out, table, "--csv", scores),
    );
    const [{ model, table, work }] = both;
    const command = python(PEER, "csv", model, table, join(dir, "peer.csv"));
    return { ours, tenth, peer: { name: "pandas, XGBoost", command }, work };
  },
});

export const cases: Case[] = [
  ...SHAPES.flatMap((shape) => [
    emulatorCase(shape, "logic"),
    emulatorCase(shape, "table"),
    predictCase(shape),
  ]),
  {
    name: "bdt/import-large",
    async prepare({ dir, size }) {
      const rows = size(1_000_000, 10_000);
      const both = [await inputs(dir, "large", rows), await inputs(dir, "large", rows / 10)];
      const [ours, tenth] = both.map(({ model, table, out }) =>
        cli("bdt", "import", model, "--sample", table, "--out", out),
      );
      return { ours, tenth, work: both[0].work };
    },
  },
];
