// The jobs that people wait for, beside an earlier release. Each side works in folders that it made itself.
import { linkSync } from "node:fs";
import { join } from "node:path";
import { type Case, cli, type Command, type Contest, type Release, run, type Setting } from "../harness.ts";
import { builtBoard, CHANNELS, hitFile, lmdRun, speciesOptions, traceCount } from "../runs.ts";

/** `name` is free for this side's output. */
type Side = (command: Release["cli"], name: string) => Command | Promise<Command>;

const sideBySide = (
  name: string,
  prepare: (setting: Setting) => Promise<{ side: Side; work?: Contest["work"] }>,
  runs?: number,
): Case => ({
  name: `release/${name}`,
  threads: 2,
  runs,
  needsRelease: true,
  async prepare(setting) {
    const { side, work } = await prepare(setting);
    const peer = { name: setting.release.name, command: await side(setting.release.cli, "theirs") };
    return { ours: await side(cli, "ours"), peer, work };
  },
});

/** Four files of 500 MB, each under so many names. */
async function overBeamRuns(job: string, { dir, size }: Setting, names: number) {
  const [files, traces] = [[] as string[], size(7800, 100)];
  for (let number = 0; number < 4; number++) {
    const file = await lmdRun(dir, CHANNELS, traces, number);
    for (let name = 0; name < names; name++) {
      files.push(join(dir, `run-${number}-${name}.lmd`));
      linkSync(file, files.at(-1)!);
    }
  }
  const side: Side = async (command, name) => {
    const table = job === "classify" ? ["--csv", join(dir, `${name}.csv`)] : [];
    return command(job, await builtBoard(dir, { command, name }), ...files, ...table);
  };
  return { side, work: traceCount(files.length * CHANNELS * traces) };
}

export const cases: Case[] = [
  sideBySide("build-10x5000", async ({ dir, size }) => {
    const [channels, traces] = [size(10, 2), size(5000, 1000)];
    const file = await lmdRun(dir, channels, traces);
    return {
      side: (command, name) => command("build", file, "--out", join(dir, name)),
      work: traceCount(channels * traces),
    };
  }),
  sideBySide("build-32x5000-from-gzip", async ({ dir, size }) => {
    const [channels, traces] = [size(32, 2), size(5000, 1000)];
    const file = await lmdRun(dir, channels, traces);
    run(["gzip", "-1", file]);
    return {
      side: (command, name) => command("build", `${file}.gz`, "--out", join(dir, name)),
      work: traceCount(channels * traces),
    };
  }),
  ...["classify", "verify"].flatMap((job) => [
    sideBySide(`${job}-2GB`, (setting) => overBeamRuns(job, setting, 1)),
    { ...sideBySide(`${job}-20GB`, (setting) => overBeamRuns(job, setting, 10)), onRequest: true },
  ]),
  sideBySide(
    "verify-hdl-demo",
    async ({ dir }) => ({
      side(command, name) {
        run(command("demo", "--out", join(dir, name)));
        return command("verify", join(dir, name), "--hdl");
      },
    }),
    1,
  ),
  sideBySide("showers-features-12000-pions", async ({ dir, size }) => {
    const { file, work } = await hitFile(dir, "pion", size(12_000, 100));
    return {
      side: (command, name) => command("showers", "features", file, "--csv", join(dir, `${name}.csv`)),
      work,
    };
  }),
  sideBySide("showers-select-12000-pions", async ({ dir, size }) => {
    const species = await speciesOptions(dir, size(800, 100));
    const { file, work } = await hitFile(dir, "pion", size(12_000, 100), 2);
    const side: Side = (command, name) => {
      run(command("showers", "train", ...species, "--out", join(dir, name)));
      return command("showers", "select", join(dir, name), file, "--csv", join(dir, `${name}.csv`));
    };
    return { side, work };
  }),
];
