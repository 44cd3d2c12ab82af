import { CALIBRATION_FILE, REPORT_FILE } from "../support/file-names.js";
import { checkOutputFolder, writeOutputFolder } from "../support/output.js";
import { calibrateLoading } from "./calibrate.js";
/** The bound is proven, and hard vectors test it on every channel; `verify` takes whole files. */
const VERIFIED = { least: 20_000, perChannel: 100 };
async function* firstTraces(batches, count) {
    for await (const batch of batches) {
        yield batch.slice(0, count);
        if ((count -= batch.length) <= 0)
            return;
    }
}
/** All of `build` but the writing. */
export async function buildOutput(files, options = {}) {
    const trees = options.bdt || options.bdtLabels !== undefined
        ? await (await import("./pulse-bdt.js")).planTrees(files, options)
        : undefined;
    const firmware = () => import("./generate.js");
    let builtCore = trees?.builtCore;
    if (!trees && options.core !== undefined)
        builtCore = await (await firmware()).builtCoreOf(options);
    const [calibrated, { pulseOutput }] = await calibrateLoading(files, options, firmware);
    const { readTraces } = await import("../formats/traces.js");
    const { conversion, channels } = calibrated.calibration;
    const recorded = readTraces(files, { ...options.reader, labels: options.labels, conversion });
    const traces = firstTraces(recorded, Math.max(VERIFIED.least, VERIFIED.perChannel * channels.length));
    return pulseOutput(calibrated, { files, traces, builtCore, addTrees: trees?.addTrees }, options);
}
/** The main job: calibrates every channel, writes the firmware and its report into `out`, and verifies it first. */
export async function build(files, out, options = {}) {
    checkOutputFolder(out, [CALIBRATION_FILE, "board.gos", REPORT_FILE]);
    const output = await buildOutput(files, options);
    await writeOutputFolder(out, output.files, { inputs: files });
    return output.result;
}
