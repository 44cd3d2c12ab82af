import { existsSync } from "node:fs";
import { join } from "node:path";
import { checkSizeRequest } from "../cores/trees/reduction/budget.js";
import { fitModel } from "../cores/trees/reduction/fidelity.js";
import { DESIGN_FILE } from "../firmware/folder.js";
import { choosePackaging } from "../firmware/packaging.js";
import { ByteSource } from "../formats/source.js";
import { importReport } from "../report/trees/import-report.js";
import { InputError } from "../support/errors.js";
import { REPORT_FILE } from "../support/file-names.js";
import { checkOutputFolder, writeOutputFolder } from "../support/output.js";
import { columnScorer } from "../trees/columns.js";
import { MODEL_LIMITS } from "../trees/import/builder.js";
import { parseModel } from "../trees/import/model.js";
import { weightNotes } from "../trees/input-names.js";
import { suspectedMarker } from "../trees/missing-marker.js";
import { bdtFirmware, VERIFIED_ROWS } from "./bdt-firmware.js";
import { openTrees } from "./bdt-folder.js";
import { noteLossyPorts, readSample } from "./bdt-sample.js";
import { resultsJson } from "./trained-core.js";
const REDUCTION_FILE = "reduction.json";
async function readLibraryModel(file, options) {
    const source = new ByteSource(file, options.observer);
    try {
        if (await source.fill(MODEL_LIMITS.bytes + 1))
            throw new InputError(`${file}: the model is larger than the limit of ${MODEL_LIMITS.bytes / 2 ** 20} MiB`);
        return parseModel(source.bytes, file, options, options.observer);
    }
    finally {
        await source.close();
    }
}
/** A folder's model has been read once, and is what its core was built for. */
async function readFolderModel(directory, options) {
    const given = ["allTrees", "categoryCodes", "missing"].find((option) => options[option] !== undefined);
    if (given)
        throw new InputError(`\`${given}\` says how to read a library's file, and ${directory} is a folder`);
    return (await openTrees(directory)).design.design.model;
}
/**
 * Reads a TMVA, XGBoost, LightGBM or ONNX model, recognised by its content. It may be packed with gzip. A tree core's
 * folder gives its float model, which is the reduced one if it was reduced.
 */
export async function readModel(file, options = {}) {
    const isFolder = existsSync(join(file, DESIGN_FILE));
    const model = await (isFolder ? readFolderModel : readLibraryModel)(file, options);
    const { inputs = model.inputs } = options;
    if (inputs.length !== model.inputs.length)
        throw new InputError(`\`inputs\` gives ${inputs.length} names, but ${file} has ${model.inputs.length} inputs`);
    const repeated = inputs.find((name, i) => inputs.indexOf(name) !== i);
    if (repeated !== undefined)
        throw new InputError(`${file}: two inputs are named "${repeated}"; rename them with \`inputs\``);
    return { ...model, inputs };
}
/** XGBoost's file does not hold the `missing` of its training, so a sample that seems to have one needs the user's word. */
function checkMarkers(model, sample, options) {
    const marker = model.library === "XGBoost" && options.missing === undefined && suspectedMarker(model, sample);
    if (marker)
        throw new InputError(`${options.sample}, column "${marker.input}": ${marker.value} looks like a marker for a missing value, and ` +
            `XGBoost's file does not say whether it was trained with one. If so, set \`missing\`=${marker.value}; ` +
            "if it is a number like any other, set `missing`=nan");
}
/** From a trained model's file to a folder of verified firmware. */
export async function bdtImport(file, out, options) {
    const { observer, force, maxSites } = options;
    const files = [file, options.sample];
    const folder = { job: "bdt import", force, inputs: files };
    checkSizeRequest(options);
    choosePackaging(options);
    checkOutputFolder(out, [], folder);
    const model = await readModel(file, options);
    for (const note of weightNotes(model.inputs))
        observer?.note?.(note);
    const sample = await readSample(options.sample, model.inputs, VERIFIED_ROWS, observer);
    checkMarkers(model, sample.withExtremes, options);
    const fitted = maxSites === undefined
        ? undefined
        : fitModel(model, sample, maxSites, { ...options, core: "logic" }, observer);
    if (maxSites !== undefined && !fitted)
        observer?.note?.(`the model fits ${maxSites} sites as it is`);
    const built = fitted?.model ?? model;
    const firmware = await bdtFirmware(built, sample.withExtremes, { ...options, ...fitted?.options }, observer);
    noteLossyPorts(firmware.design, model.inputs, sample.rows, observer);
    const reduction = fitted?.reduction;
    const scores = columnScorer(built)(sample.rows, sample.rows[0].length);
    firmware.files.set(REPORT_FILE, importReport({ ...firmware, files, scores, reduction }));
    if (reduction)
        firmware.files.set(REDUCTION_FILE, resultsJson("pidforge-reduction", reduction));
    await writeOutputFolder(out, firmware.files, folder);
    return { ...firmware, reduction };
}
