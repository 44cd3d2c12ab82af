// The options that the `showers` commands share.
import type { InferredOptionTypes } from "yargs";

const group = "Calorimeter:";
const measure = (describe: string, defaultDescription: string) =>
  ({ type: "number", group, describe, defaultDescription }) as const;

export const geometryOptions = {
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

export const geometrySettings = (argv: InferredOptionTypes<typeof geometryOptions>) => ({
  layers: argv.layers,
  pads: argv.pads,
  pitch: argv.pitch,
  spacing: argv.spacing,
  interactingRule: argv["interacting-rule"],
  interactingRms: argv["interacting-rms"],
  interactingHits: argv["interacting-hits"],
});

export const hits = {
  type: "string",
  demandOption: true,
  describe: "A table of hits, or a ROOT file",
} as const;
export const tree = { type: "string", describe: "The tree to read, where a ROOT file has several" } as const;
export const variables = (describe: string, defaultDescription: string) =>
  ({ choices: ["paper", "all"], type: "string", describe, defaultDescription }) as const;
