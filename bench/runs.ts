// Simulated runs for the benchmarks. Their seeds are used nowhere else, so no constant was chosen on them.
import { execFileSync } from "node:child_process";
import { closeSync, openSync, writeSync } from "node:fs";
import { join } from "node:path";
import { writeLmd } from "../src/formats/lmd/write.ts";
import { simulatedArray } from "../src/pulse/simulate.ts";

const SEED = 70_000;
export const SAMPLES = 2000;

export async function lmdRun(
  dir: string,
  channels: number,
  traces: number,
  name = "run.lmd",
): Promise<string> {
  const file = join(dir, name);
  await writeLmd(file, simulatedArray(channels, { seed: SEED, traces }));
  // Otherwise the system is still writing a large file while it is being timed.
  execFileSync("sync", [file]);
  return file;
}

/** The same traces as bare 16-bit samples, event by event: the form that NumPy reads fastest. */
export function bareRun(dir: string, channels: number, traces: number): string {
  const file = join(dir, "run.u16");
  const descriptor = openSync(file, "w");
  for (const { samples } of simulatedArray(channels, { seed: SEED, traces })) writeSync(descriptor, samples);
  closeSync(descriptor);
  return file;
}
