import { checkConfiguration, readConfiguration } from "../array/configuration.js";
import { MAX_SPECIES, METHODS } from "../cores/pulse/datapath.js";
import { InputError } from "../support/errors.js";
import { FORCE, THREADS } from "./common-options.js";
import { readerOptions, readerSettings, TRACE_FILES } from "./reader-options.js";
import { TOLERANCE } from "./tolerance.js";
export const OUT = {
    type: "string",
    default: "out",
    requiresArg: true,
    describe: "The output folder",
};
export const CONFIG = {
    type: "string",
    requiresArg: true,
    describe: "A YAML file of settings; pidforge init writes one",
};
export const calibrationOptions = (parser) => readerOptions(parser)
    .positional("files", {
    type: "string",
    array: true,
    default: [],
    defaultDescription: "none, with --known",
    describe: TRACE_FILES.describe,
})
    .options({
    out: OUT,
    force: FORCE,
    config: CONFIG,
    method: { choices: METHODS, defaultDescription: "lda", describe: "How the weights are found" },
    "front-end": {
        choices: ["traces", "stream"],
        defaultDescription: "traces",
        describe: "Whether the core takes stored traces, or continuous samples with a trigger of its own",
    },
    species: {
        type: "number",
        requiresArg: true,
        defaultDescription: "2",
        describe: `Species to tell apart, up to ${MAX_SPECIES}`,
    },
    names: {
        type: "string",
        array: true,
        requiresArg: true,
        describe: "What the species are called, from the fastest pulse to the slowest",
    },
    known: {
        type: "string",
        array: true,
        requiresArg: true,
        describe: "NAME=FILE: a run of that species, which enters the calibration",
    },
    tags: {
        type: "string",
        requiresArg: true,
        describe: "A column of species' names that enter the calibration; cells may be empty",
    },
    leakage: {
        type: "string",
        requiresArg: true,
        describe: "[SPECIES=]P: at every energy, at most this share of the species (0) gets another's number",
    },
    labels: {
        type: "string",
        requiresArg: true,
        describe: "A column of known classes, to score the result; it changes nothing",
    },
    threads: THREADS,
});
export const CORE_OPTIONS = {
    tolerance: {
        ...TOLERANCE,
        defaultDescription: "2^-10",
        describe: "The most that a fixed-point amplitude may differ from float",
    },
    base: { type: "number", requiresArg: true, describe: "The core's address on a board, such as 0x680000" },
    core: {
        type: "string",
        requiresArg: true,
        describe: "Fit the core that is built from this folder, so that nothing needs synthesis",
    },
};
function parseLeakage(text) {
    const at = text.lastIndexOf("=");
    const share = Number(text.slice(at + 1));
    if (!(share > 0 && share < 0.5))
        throw new InputError(`--leakage takes P or SPECIES=P, with P between 0 and 0.5; "${text}" is not that`);
    return at < 0 ? share : { species: text.slice(0, at), share };
}
/** A word without a name is a further file of the run before it. */
function parseKnown(words, files) {
    const runs = new Map();
    let name;
    for (const word of words) {
        const [, own, file = word] = /^([^=/]+)=(.+)$/s.exec(word) ?? [];
        // Without other files, a bare one may be meant as the unlabelled run.
        name = own ?? (files.length > 0 ? name : undefined);
        if (name === undefined)
            throw new InputError(`--known takes NAME=FILE, and "${word}" is not that; unlabelled files come before --known`);
        runs.set(name, [...(runs.get(name) ?? []), file]);
    }
    return Object.fromEntries(runs);
}
/** The configuration file, overlaid by the options that were given. */
export async function configurationOf(argv) {
    const { config, method, frontEnd, species, names, tolerance, base } = argv;
    const leakage = argv.leakage === undefined ? undefined : parseLeakage(argv.leakage);
    const given = Object.entries({ method, frontEnd, species, names, leakage, tolerance, base }).filter(([, value]) => value !== undefined);
    const options = checkConfiguration(Object.fromEntries(given), ([name]) => `--${String(name)}`);
    return { ...(config === undefined ? {} : await readConfiguration(config)), ...options };
}
export async function calibrationSettings(argv) {
    const { files, known = [], labels, tags, threads, force } = argv;
    return {
        configuration: await configurationOf(argv),
        reader: readerSettings(argv),
        known: parseKnown(known, files),
        labels,
        tags,
        threads,
        force,
    };
}
