import { calibrationFiles, calibrationPath, readCalibration } from "../array/calibration-file.js";
import { checkConfiguration } from "../array/configuration.js";
import { assignPlaces } from "../array/places.js";
import { mergeCalibrations } from "../array/shards.js";
import { openDesign } from "../firmware/folder.js";
import { placeName } from "../firmware/pulse/design.js";
import { parsePulseDesign } from "../firmware/pulse/stored.js";
import { toDatapath } from "../pulse/datapath.js";
import { pulseReport } from "../report/pulse/report.js";
import { InputError } from "../support/errors.js";
import { REPORT_FILE } from "../support/file-names.js";
import { writeOutputFolder } from "../support/output.js";
import { requireCalibrated } from "./calibrate.js";
import { pulseBdtIn } from "./pulse-bdt-folder.js";
import { pulseFirmware, verifyPulseFirmware } from "./pulse-firmware.js";
/** From a calibration to every file of an output folder. A failed verification throws. */
export async function pulseOutput(calibrated, { files: inputs, traces, builtCore, addTrees }, { configuration = {}, observer }) {
    const { calibration } = calibrated;
    requireCalibrated(calibration);
    const { tolerance, base } = checkConfiguration(configuration);
    const places = assignPlaces(calibration.channels);
    const channels = calibration.channels.map((channel, i) => ({
        name: channel.name,
        place: places[i],
        datapath: channel.status === "calibrated" ? toDatapath(channel) : undefined,
    }));
    const pulse = pulseFirmware(channels, {
        tolerance,
        base,
        builtCore,
        conversion: calibration.conversion,
    });
    const { design } = pulse;
    const firmware = await verifyPulseFirmware(pulse, traces, { observer });
    const trees = await addTrees?.(design);
    const { files } = trees ?? pulse;
    for (const [name, text] of calibrationFiles(calibration))
        files.set(name, text);
    const named = new Map(channels.map(({ name, place }) => [name, placeName(place)]));
    files.set(REPORT_FILE, pulseReport({ ...calibrated, files: inputs, places: named, firmware, trees }));
    return {
        result: { ...calibrated, design, verification: firmware.verification, bdt: trees?.results },
        files,
    };
}
export async function builtCoreOf({ core }) {
    if (core === undefined)
        return undefined;
    const opened = await openDesign(core);
    if (pulseBdtIn(opened))
        throw new InputError(`the core of ${core} has trees, which must be trained again: use build --bdt --core ${core}`);
    return parsePulseDesign(opened.stored, opened.folder);
}
/** The second half of `build`: joins calibrations (files, or their folders) and writes verified firmware into `out`. */
export async function generate(calibrations, out, options = {}) {
    const builtCore = await builtCoreOf(options);
    const paths = calibrations.map(calibrationPath);
    const parts = [];
    for (const path of paths)
        parts.push({ path, calibration: await readCalibration(path) });
    const { result, files } = await pulseOutput({ calibration: mergeCalibrations(parts) }, { files: [], builtCore }, options);
    await writeOutputFolder(out, files, { inputs: paths });
    return result;
}
