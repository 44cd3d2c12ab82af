const group = "Calorimeter:";
const measure = (describe, defaultDescription) => ({ type: "number", group, describe, defaultDescription });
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
};
export const geometrySettings = (argv) => ({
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
};
export const tree = { type: "string", describe: "The tree to read, where a ROOT file has several" };
export const variables = (describe, defaultDescription) => ({ choices: ["paper", "all"], type: "string", describe, defaultDescription });
