import { existsSync } from "node:fs";
import { designTrees } from "../cores/trees/design.js";
import { FIRST_BOARD, treeKind } from "../cores/trees/kind.js";
import { refitTrees } from "../cores/trees/refit.js";
import { checkAddressSpace, treeRegisterMap } from "../cores/trees/registers.js";
import { sampleEvents } from "../cores/trees/vectors.js";
import { chooseBase } from "../firmware/configuration.js";
import { InputError } from "../support/errors.js";
import { findName } from "../trees/input-names.js";
import { openTrees } from "./bdt-folder.js";
import { verifiedFirmware } from "./firmware.js";
/** Rows of the sample that are verified, after the design's own corner cases. */
export const VERIFIED_ROWS = 10_000;
const HARDWARE_OPTIONS = [
    "inputType",
    "latency",
    "clock",
    "probability",
    "clocksPerEvent",
    "maxTrees",
    "maxDepth",
];
/** The options of a new core; undefined if they name a built one. */
export function newCoreOptions(options) {
    const { core = "logic" } = options;
    return core === "logic" || core === "table" ? { ...options, core } : undefined;
}
async function openBuiltCore(directory, options) {
    const given = HARDWARE_OPTIONS.find((option) => options[option] !== undefined);
    if (!existsSync(directory))
        throw new InputError(`\`core\` takes logic, table or the folder of a table core; "${directory}" is none of them`);
    if (given)
        throw new InputError(`a core that is already built keeps its ports, sizes and timing; leave \`${given}\` out`);
    return openTrees(directory);
}
/**
 * Quantizes an ensemble, generates its core, and verifies the result. `sample` has a column for each input. An
 * ensemble of several outputs, with a cut each, makes a cascade: the core also gives the AND of their decisions.
 */
export async function bdtFirmware(model, sample, options = {}, observer) {
    const newCore = newCoreOptions(options);
    const built = newCore ? undefined : await openBuiltCore(options.core, options);
    const fresh = built ? refitTrees(model, built.design.design, options) : designTrees(model, sample, newCore);
    const map = treeRegisterMap(fresh);
    checkAddressSpace(map);
    const { board } = built?.design.placement ?? FIRST_BOARD;
    const placement = {
        board: options.board ?? board,
        base: chooseBase(map, options.base, built?.design.placement.base),
    };
    // What is generated and verified is what a later command will read from the folder.
    const trees = treeKind.parse(treeKind.store({ design: fresh, placement }));
    const { design } = trees;
    const rows = Math.min(sample[0].length, VERIFIED_ROWS);
    const columns = design.model.inputs.map((name) => sample[findName(model.inputs, name)]?.subarray(0, rows) ?? new Float64Array(rows));
    const { name, language } = options;
    const further = [sampleEvents(design, columns, rows)];
    const { files, verification } = await verifiedFirmware(treeKind, trees, {
        name,
        language,
        built,
        further,
        observer,
    });
    return { design, files, verification };
}
