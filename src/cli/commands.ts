import type { Argv } from "yargs";

type Register = (parser: Argv) => unknown;

/** In the order of `--help`. */
const COMMANDS: Readonly<Record<string, () => Promise<{ register: Register }>>> = {
  demo: () => import("./commands/demo.ts"),
  inspect: () => import("./commands/inspect.ts"),
  init: () => import("./commands/init.ts"),
  energy: () => import("./commands/energy.ts"),
  build: () => import("./commands/build.ts"),
  calibrate: () => import("./commands/calibrate.ts"),
  generate: () => import("./commands/generate.ts"),
  classify: () => import("./commands/classify.ts"),
  replay: () => import("./commands/replay.ts"),
  verify: () => import("./commands/verify.ts"),
  synth: () => import("./commands/synth.ts"),
  drift: () => import("./commands/drift.ts"),
  monitor: () => import("./commands/monitor.ts"),
  bdt: () => import("./commands/bdt.ts"),
  showers: () => import("./commands/showers.ts"),
};

/** The command of this name alone, so that it need not wait for the others' code. Any other word needs them all. */
export async function commandsFor(name: string): Promise<Register[]> {
  const loaders = Object.hasOwn(COMMANDS, name) ? [COMMANDS[name]] : Object.values(COMMANDS);
  return Promise.all(loaders.map(async (load) => (await load()).register));
}
