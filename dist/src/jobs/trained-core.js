import { realpathSync } from "node:fs";
import { choosePorts } from "../cores/trees/ports.js";
import { checkSizeRequest, siteCounter } from "../cores/trees/reduction/budget.js";
import { reduceModel } from "../cores/trees/reduction/reduce.js";
import { fileError, InputError } from "../support/errors.js";
// What `bdt train` and `showers train` share between training and the core.
export const RESULTS_FILE = "results.json";
export const resultsJson = (format, results) => `${JSON.stringify({ format, version: 1, ...results })}\n`;
/** Whether half of the events are set aside for the test. */
export function hasTestSample({ split = "alternate" }) {
    if (!["alternate", "none"].includes(split))
        throw new InputError("`split` must be alternate or none");
    return split === "alternate";
}
/** One file given for two classes is one class only. */
export function checkClassesDiffer(classes) {
    const owners = new Map();
    for (const [name, files] of Object.entries(classes)) {
        for (const file of files) {
            let path;
            try {
                path = realpathSync(file);
            }
            catch (error) {
                throw fileError(file, error);
            }
            const owner = owners.get(path);
            if (owner === name)
                throw new InputError(`${file} is given twice for \`${name}\``);
            if (owner)
                throw new InputError(`${file} is given for both \`${owner}\` and \`${name}\`; each class needs its own events`);
            owners.set(path, name);
        }
    }
}
/** The budget of each of `stages` classifiers that share a core. `sample` has a column for each input. */
export function siteBudget(options, inputs, sample, stages = 1) {
    checkSizeRequest(options);
    if (options.maxSites === undefined)
        return undefined;
    // The ports are settled once, so that the many estimates need not look through the sample.
    const empty = {
        inputs,
        precision: "float32",
        acceptsMissing: true,
        outputs: [],
        link: "identity",
    };
    const ports = choosePorts(empty, sample, options.inputType ?? []);
    const sitesOf = siteCounter(ports, { ...options, core: "logic" });
    return {
        sites: options.maxSites,
        sitesOf: (ensemble) => stages * sitesOf(ensemble),
        reduce: (ensemble, events, request) => reduceModel(ensemble, events, { ...request, ports, cuts: [0], keep: "scores" }).reduced.model,
    };
}
