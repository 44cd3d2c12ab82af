import type { Argv } from "yargs";

type Register = (parser: Argv) => unknown;

interface Commands {
  readonly [name: string]: (() => Promise<{ default: Register }>) | { describe: string; commands: Commands };
}

/** In the order of `--help`. */
const COMMANDS: Commands = {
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
  bdt: {
    describe: "Boosted decision trees: train, import, predict",
    commands: {
      train: () => import("./commands/bdt-train.ts"),
      import: () => import("./commands/bdt-import.ts"),
      predict: () => import("./commands/bdt-predict.ts"),
    },
  },
  showers: {
    describe: "Calorimeter showers: features, train, select",
    commands: {
      features: () => import("./commands/showers-features.ts"),
      train: () => import("./commands/showers-train.ts"),
      select: () => import("./commands/showers-select.ts"),
    },
  },
};

/** Loads the command that the first words name, so that it need not wait for the others' code; or else all. */
export function commandsFor([first, ...rest]: readonly string[], commands = COMMANDS): Promise<Register[]> {
  const names = Object.hasOwn(commands, first) ? [first] : Object.keys(commands);
  return Promise.all(
    names.map(async (name): Promise<Register> => {
      const command = commands[name];
      if (typeof command === "function") return (await command()).default;
      const members = await commandsFor(name === first ? rest : [], command.commands);
      return (parser) =>
        parser.command(name, command.describe, (group) => {
          for (const register of members) register(group);
          return group.demandCommand(1, `Name a ${name} command; pidforge ${name} --help lists them.`);
        });
    }),
  );
}
