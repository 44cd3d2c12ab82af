import type { Argv, InferredOptionTypes } from "yargs";
import { firmwareOptions, firmwareSettings } from "../bdt-options.ts";
import { describeFirmware } from "../bdt-summary.ts";
import { THREADS } from "../common-options.ts";
import { observed, print } from "../terminal.ts";
import { trainingOptions, trainingSettings } from "../training-options.ts";
import { describeSelection, describeShowers } from "../training-summary.ts";

const group = "Calorimeter:";
const measure = (describe: string, defaultDescription: string) =>
  ({ type: "number", group, describe, defaultDescription }) as const;

const geometryOptions = {
  layers: measure("How many layers", "48"),
  pads: measure("Pads along each side of a layer", "96"),
  pitch: measure("From pad to pad, in mm", "10.408"),
  spacing: measure("From layer to layer, in mm", "28"),
  "interacting-rule": {
    choices: ["both", "summed"],
    type: "string",
    group,
    describe: "A layer's RMS must pass in both x and y, or summed in quadrature",
    defaultDescription: "both",
  },
  "interacting-rms": measure("The RMS that an interacting layer exceeds, in mm", "50"),
  "interacting-hits": measure("The fewest hits of an interacting layer", "1"),
} as const;

const geometrySettings = (argv: InferredOptionTypes<typeof geometryOptions>) => ({
  layers: argv.layers,
  pads: argv.pads,
  pitch: argv.pitch,
  spacing: argv.spacing,
  interactingRule: argv["interacting-rule"],
  interactingRms: argv["interacting-rms"],
  interactingHits: argv["interacting-hits"],
});

const hits = { type: "string", demandOption: true, describe: "A table of hits, or a ROOT file" } as const;
const csv = { type: "string", demandOption: true, describe: "The table to write" } as const;
const tree = { type: "string", describe: "The tree to read, where a ROOT file has several" } as const;
const variables = (describe: string, defaultDescription: string) =>
  ({ choices: ["paper", "all"], type: "string", describe, defaultDescription }) as const;
const species = (name: string) =>
  ({
    type: "string",
    array: true,
    demandOption: true,
    describe: `Hit files of ${name}, simulated or from a beam`,
  }) as const;

const pureBeam = (name: string) =>
  ({
    type: "string",
    array: true,
    describe: `Hit files of beam ${name}, to draw over the simulation and for a second training`,
  }) as const;

/** The variables fix the ports. */
const { "input-type": _, ...coreOptions } = firmwareOptions;

const featuresCommand = (parser: Argv) =>
  parser.command(
    "features <hits>",
    "Write each event's shower variables",
    (command) =>
      command
        .positional("hits", hits)
        .options({
          csv,
          variables: variables("The paper's six, or all", "paper"),
          tree,
          threads: THREADS,
          ...geometryOptions,
        })
        .example("$0 showers features run.csv.gz --csv variables.csv", "The paper's variables"),
    async (argv) => {
      const options = {
        ...geometrySettings(argv),
        variables: argv.variables,
        tree: argv.tree,
        threads: argv.threads,
      };
      const { showersFeatures } = await import("../../jobs/showers-features.ts");
      const totals = await observed((observer) =>
        showersFeatures(argv.hits, argv.csv, { ...options, observer }),
      );
      print(`Wrote ${totals.events} events of ${totals.hits} hits to ${argv.csv}.`);
    },
  );

const trainCommand = (parser: Argv) =>
  parser.command(
    "train",
    "Train the pion-muon and pion-electron classifiers, and make one verified core of them",
    (command) =>
      command
        .options({
          pion: species("pions"),
          muon: species("muons"),
          electron: species("electrons"),
          out: { type: "string", demandOption: true, describe: "The output folder" },
          beam: {
            type: "string",
            array: true,
            describe: "Hit files of a mixed beam, to select and to estimate its purity",
          },
          "beam-muon": pureBeam("muons"),
          "beam-electron": pureBeam("electrons"),
          variables: variables("What the classifiers are given", "all"),
          "muon-cut": { type: "number", describe: "The cut on the first score; the paper has 0.1 or 0.2" },
          "electron-cut": { type: "number", describe: "The cut on the second score; the paper has 0.05" },
          standard: {
            choices: ["late-start", "four-cuts"] as const,
            type: "string",
            describe: "The cut-based selection to compare with",
            defaultDescription: "late-start",
          },
          tree,
          threads: THREADS,
          ...geometryOptions,
          ...trainingOptions,
          ...coreOptions,
        })
        .example(
          "$0 showers train --pion pi.csv --muon mu.csv --electron e.csv --out out/sdhcal",
          "With the defaults",
        )
        .example(
          "$0 showers train … --variables paper --boost adaboost --muon-cut 0.1 --electron-cut 0.05",
          "As in the paper",
        ),
    async (argv) => {
      const { pion, muon, electron, beam, out, standard } = argv;
      const options = {
        ...geometrySettings(argv),
        ...trainingSettings(argv),
        ...firmwareSettings({ ...argv, "input-type": undefined }),
        variables: argv.variables,
        tree: argv.tree,
        threads: argv.threads,
        beamMuon: argv.beamMuon,
        beamElectron: argv.beamElectron,
        muonCut: argv.muonCut,
        electronCut: argv.electronCut,
      };
      const { showersTrain } = await import("../../jobs/showers-train.ts");
      const trained = await observed((observer) =>
        showersTrain({ pion, muon, electron }, out, { beam, standard, ...options, observer }),
      );
      print(`${describeShowers(trained.results)}\n\n${describeFirmware(trained, out)}`);
    },
  );

const selectCommand = (parser: Argv) =>
  parser.command(
    "select <dir> <hits>",
    "Select pions with the emulated core and with the standard cuts, and give their energies",
    (command) =>
      command
        .positional("dir", { type: "string", demandOption: true, describe: "A folder from showers train" })
        .positional("hits", hits)
        .options({ csv, tree, threads: THREADS })
        .example("$0 showers select out/sdhcal run.csv.gz --csv pions.csv", "A row for each event"),
    async (argv) => {
      const { showersSelect } = await import("../../jobs/showers-select.ts");
      const counts = await observed((observer) =>
        showersSelect(argv.dir, argv.hits, argv.csv, { tree: argv.tree, threads: argv.threads, observer }),
      );
      print(`${describeSelection([[argv.hits, counts]])}\n\nWrote ${argv.csv}.`);
    },
  );

export const register = (parser: Argv) =>
  parser.command("showers", "Calorimeter showers: features, train, select", (commands) => {
    for (const add of [featuresCommand, trainCommand, selectCommand]) add(commands);
    return commands.demandCommand(1, "Name a showers command; pidforge showers --help lists them.");
  });
