import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { FuzzyClusters } from "../../src/kernels/fuzzy.ts";
import { ShapeTable } from "../../src/kernels/table.ts";
import { calibrateChannel } from "../../src/pulse/calibrate.ts";
import { simulatedArray } from "../../src/pulse/simulate.ts";
import { type Case, cli, type Command, library, python } from "../harness.ts";
import { bareRun, lmdRun, SAMPLES } from "../runs.ts";

const ADC_RATE = 60e6;
const [ROWS, COLUMNS, ROUNDS] = [50_000, 500, 10];
const PAPER = readFileSync(new URL("../../examples/paper.yaml", import.meta.url), "utf8");
const PAPER_GAIN = /^gain: (.*)$/m.exec(PAPER)![1];

const run = ([program, ...args]: Command) => execFileSync(program, args, { stdio: "ignore" });
const traceCount = (count: number) => ({ count, unit: "traces" });

export function fuzzyRound(file: string) {
  const values = new Float32Array(readFileSync(file).buffer);
  const table = new ShapeTable(ROWS, COLUMNS);
  for (let row = 0; row < ROWS; row++) table.push(values.subarray(row * COLUMNS, (row + 1) * COLUMNS));
  let centres: Float64Array[] = [0, 1].map((row) => new Float64Array(table.row(row)));
  return () => {
    const clusters = new FuzzyClusters(table, 2, 1.2);
    for (let round = 0; round < ROUNDS; round++) ({ centres } = clusters.round(centres));
  };
}

export function oneChannel(count: string) {
  const traces = [...simulatedArray(1, { seed: 70_000, traces: Number(count) })].map(
    ({ samples }) => samples,
  );
  return () => calibrateChannel(traces);
}

/** A built folder, and a run of the same detectors. */
async function built(dir: string, traces: number) {
  const out = join(dir, "out");
  run(cli("build", await lmdRun(dir, 16, 1000, "first.lmd"), "--out", out));
  return { out, file: await lmdRun(dir, 16, traces / 16) };
}

export const cases: Case[] = [
  {
    name: `pulses/fuzzy-c-means-${ROUNDS}-rounds`,
    prepare(dir) {
      const file = join(dir, "shapes.f32");
      const shapes = new Float32Array(ROWS * COLUMNS);
      let at = 0;
      for (const { samples } of simulatedArray(1, { seed: 70_000, traces: ROWS })) {
        for (let k = 0; k < COLUMNS; k++)
          shapes[at++] = (samples[370 + k] - samples[0]) / (samples[750] - samples[0]);
      }
      writeFileSync(file, shapes);
      const peer = {
        name: "scikit-fuzzy",
        command: python("fuzzy_round.py", file, `${COLUMNS}`, `${ROUNDS}`),
      };
      return {
        ours: library(import.meta.url, "fuzzyRound", file),
        peer,
        work: { count: ROWS * ROUNDS, unit: "rows" },
      };
    },
  },
  ...[1000, 10_000].map((count): Case => ({
    name: `pulses/calibrateChannel-${count}-traces`,
    prepare: () => ({ ours: library(import.meta.url, "oneChannel", `${count}`), work: traceCount(count) }),
  })),
  ...[false, true].map((compare): Case => ({
    name: `pulses/calibrate-paper-32x5000${compare ? "-and-compare" : ""}`,
    async prepare(dir) {
      const config = join(dir, "paper.yaml");
      writeFileSync(config, `${PAPER}compare: ${compare}\n`);
      const command = python("paper_calibration.py", bareRun(dir, 32, 5000), "32", PAPER_GAIN);
      return {
        ours: cli("calibrate", await lmdRun(dir, 32, 5000), "--config", config, "--out", join(dir, "out")),
        peer: { name: "NumPy, SciPy, scikit-fuzzy", command },
        work: traceCount(160_000),
      };
    },
  })),
  {
    name: "pulses/build-10x5000",
    threads: 2,
    prepare: async (dir) => ({
      ours: cli("build", await lmdRun(dir, 10, 5000), "--out", join(dir, "out")),
      peer: {
        name: "NumPy, calibration alone",
        command: python("recipe_calibration.py", bareRun(dir, 10, 5000), "10"),
      },
      work: traceCount(50_000),
    }),
  },
  ...(
    [
      ["calibrate", 32, 5000],
      ["build", 32, 5000],
      ["calibrate", 128, 5000],
    ] as const
  ).map(([command, channels, traces]): Case => ({
    name: `pulses/${command}-${channels}x${traces}-two-workers`,
    threads: 2,
    async prepare(dir) {
      const args = [command, await lmdRun(dir, channels, traces), "--out", join(dir, "out"), "--threads"];
      const alone = ["taskset", "-c", "0", ...cli(...args, "1")];
      return {
        ours: cli(...args, "2"),
        peer: { name: "one worker on one core", command: alone },
        work: traceCount(channels * traces),
      };
    },
  })),
  {
    name: "pulses/build-32x5000-from-gzip",
    threads: 2,
    runs: 1,
    async prepare(dir) {
      const file = await lmdRun(dir, 32, 5000);
      run(["gzip", "-1", file]);
      return { ours: cli("build", `${file}.gz`, "--out", join(dir, "out")), work: traceCount(160_000) };
    },
  },
  ...[25, 250, 2500].map((channels): Case => ({
    name: `pulses/build-${channels}x1000`,
    threads: 2,
    runs: 1,
    onRequest: channels > 250,
    prepare: async (dir) => ({
      ours: cli("build", await lmdRun(dir, channels, 1000), "--out", join(dir, "out")),
      work: traceCount(1000 * channels),
    }),
  })),
  { name: "pulses/demo", threads: 2, prepare: (dir) => ({ ours: cli("demo", "--out", join(dir, "out")) }) },
  ...[25, 250].map((channels): Case => ({
    name: `pulses/generate-${channels}-channels`,
    async prepare(dir) {
      run(cli("calibrate", await lmdRun(dir, channels, 300), "--out", join(dir, "calibration")));
      return {
        ours: cli("generate", join(dir, "calibration"), "--out", join(dir, "out")),
        work: { count: channels, unit: "channels" },
      };
    },
  })),
  ...[32_000, 320_000].flatMap((traces): Case[] => [
    {
      name: `pulses/classify-${traces}-traces`,
      async prepare(dir) {
        const { out, file } = await built(dir, traces);
        const peer = { name: "the 60 MHz ADC", seconds: (traces * SAMPLES) / ADC_RATE };
        return {
          ours: cli("classify", out, file, "--csv", join(dir, "answers.csv")),
          peer,
          work: { count: traces * SAMPLES, unit: "samples" },
        };
      },
    },
    ...["verify", "drift"].map((command): Case => ({
      name: `pulses/${command}-${traces}-traces`,
      runs: 1,
      async prepare(dir) {
        const { out, file } = await built(dir, traces);
        return { ours: cli(command, out, file), work: traceCount(traces) };
      },
    })),
  ]),
];
