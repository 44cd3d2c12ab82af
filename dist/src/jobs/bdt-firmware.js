import { existsSync } from "node:fs";
import { DEFAULT_BASE } from "../firmware/configuration.js";
import { firmwareFiles } from "../firmware/files.js";
import { folderInMemory, openFolder } from "../firmware/folder.js";
import { checkAddressSpace, treeRegisterMap } from "../firmware/trees/registers.js";
import { memoryFiles, treeSources } from "../firmware/trees/sources.js";
import { placeTrees, readTrees, restoreDesign, storeDesign, TREE_KIND, } from "../firmware/trees/stored.js";
import { designTrees } from "../quantize/tree-design.js";
import { refitTrees } from "../quantize/tree-refit.js";
import { CheckFailure, InputError } from "../support/errors.js";
import { thinned } from "../verify/thinned.js";
import { treeStimulus } from "../verify/tree-stimulus.js";
import { hardEvents } from "../verify/tree-vectors.js";
import { treeSubject } from "../verify/trees.js";
import { verifySubject } from "../verify/verify.js";
/** Rows of the sample that are verified, after the design's own hard vectors. */
export const VERIFIED_ROWS = 10_000;
const TESTBENCH_EVENTS = 200;
const HARDWARE_OPTIONS = [
    "inputTypes",
    "latency",
    "probability",
    "clocksPerEvent",
    "maxTrees",
    "maxDepth",
];
async function openBuiltCore(options) {
    if (options.builtCore === undefined)
        return undefined;
    if (HARDWARE_OPTIONS.some((option) => options[option] !== undefined))
        throw new InputError("a core that is already built keeps its ports, sizes and timing; leave those options out");
    if (!existsSync(options.builtCore))
        throw new InputError(`--core takes logic, table or the folder of a table core; "${options.builtCore}" is none of them`);
    return readTrees(await openFolder(options.builtCore));
}
function filesOf(trees) {
    const { design, placement, core, configuration } = trees;
    const [{ writes }] = configuration.boards;
    const events = [];
    for (const event of hardEvents(design.model, design.hardware.ports))
        if (events.push(event) >= VERIFIED_ROWS)
            break;
    const stored = { kind: TREE_KIND, placement, ...storeDesign(design) };
    const sources = treeSources(design, core, writes);
    const stimulus = treeStimulus(trees, writes, thinned(events, TESTBENCH_EVENTS));
    return new Map([
        ...firmwareFiles({ core, configuration, design: stored, sources, stimulus }),
        ...memoryFiles(core.map, writes),
    ]);
}
/**
 * Quantizes an ensemble, generates its core, and verifies the result. `sample` has a column for each input. An
 * ensemble of several outputs, with a cut each, makes a cascade: the core also gives the AND of their decisions.
 */
export async function bdtFirmware(model, sample, options = {}, observer) {
    const built = await openBuiltCore(options);
    const fresh = built ? refitTrees(model, built.design, options) : designTrees(model, sample, options);
    checkAddressSpace(treeRegisterMap(fresh));
    // What is generated and verified is what a later command will read from the folder.
    const design = restoreDesign(storeDesign(fresh));
    const trees = placeTrees(design, {
        board: options.board ?? built?.placement.board ?? { crate: 0, sfp: 0, board: 0 },
        base: options.baseAddress ?? built?.placement.base ?? DEFAULT_BASE,
    });
    const files = filesOf(trees);
    const rows = Math.min(sample[0].length, VERIFIED_ROWS);
    const columns = design.model.inputs.map((name) => sample[model.inputs.indexOf(name)]?.subarray(0, rows) ?? new Float64Array(rows));
    const verification = await verifySubject(treeSubject(trees, columns), folderInMemory(files), { observer });
    const failed = verification.checks.find((check) => !check.passed);
    if (failed)
        throw new CheckFailure(`the generated core fails its check "${failed.name}":\n${failed.detail}`);
    return { design, files, verification };
}
