import { statSync } from "node:fs";
import { join } from "node:path";
import { randomLcg, randomNormal } from "d3-random";
import { writeLmd } from "../../src/formats/lmd/write.ts";
import { readTraces } from "../../src/formats/traces.ts";
import { writeCsv } from "../../src/formats/csv-writer.ts";
import { type Case, cli, library, python } from "../harness.ts";

const SAMPLES = 2000;
const SHAPES = 61;

/** A reader does the same work whatever the pulse, so a few noisy ones serve in turn. */
function* traces(count: number) {
  const noise = randomNormal.source(randomLcg(1))(0, 3);
  const shapes = Array.from({ length: SHAPES }, (_, k) =>
    Uint16Array.from(
      { length: SAMPLES },
      (_, i) => 600 + noise() + (i > 300 ? 50 * k * Math.exp((300 - i) / 500) : 0),
    ),
  );
  for (let i = 0; i < count; i++)
    yield { channel: `0.0.${(i >> 4) & 1}.${i & 15}`, samples: shapes[i % SHAPES] };
}

async function lmdFile(dir: string, count: number) {
  const file = join(dir, "run.lmd");
  await writeLmd(file, traces(count));
  return { file, work: { count: statSync(file).size, unit: "bytes" } };
}

export const readAll = (file: string) => async () => {
  for await (const _ of readTraces([file]));
};

export const cases: Case[] = [
  ...[25_000, 250_000].map((count): Case => ({
    name: `inspect/lmd-${count}-traces`,
    async prepare(dir) {
      const { file, work } = await lmdFile(dir, count);
      return { ours: cli("inspect", file), work };
    },
  })),
  {
    name: "inspect/readTraces-lmd",
    async prepare(dir) {
      const { file, work } = await lmdFile(dir, 250_000);
      return { ours: library(import.meta.url, "readAll", file), work };
    },
  },
  ...[2_000, 20_000].map((count): Case => ({
    name: `inspect/csv-${count}-traces`,
    async prepare(dir) {
      const file = join(dir, "traces.csv");
      const header = Array.from({ length: SAMPLES }, (_, i) => `s${i}`);
      await writeCsv(file, header, (csv) => {
        for (const { samples } of traces(count)) csv.row([...samples]);
      });
      return {
        ours: cli("inspect", file),
        peer: { name: "NumPy loadtxt", command: python("inspect_csv.py", file) },
        work: { count: count * SAMPLES, unit: "samples" },
      };
    },
  })),
];
