// From float pulse calibrations to an output folder's firmware files.
import { firmwareFiles } from "../firmware/files.js";
import { folderInMemory } from "../firmware/folder.js";
import { gosFiles } from "../firmware/gos-writer.js";
import { pulseCore } from "../firmware/pulse/core.js";
import { datapathsOf, designPulseCore, pulseConfiguration, } from "../firmware/pulse/design.js";
import { pulseSources } from "../firmware/pulse/vhdl.js";
import { boundsByWordLength } from "../quantize/pulse-sizing.js";
import { ownVectors, pulseStimulus } from "../verify/pulse-stimulus.js";
import { PulseSubject } from "../verify/pulse.js";
import { requirePassed, verifySubject } from "../verify/verify.js";
/** Quantizes the channels and renders the VHDL, the board files and the register documents. It writes nothing. */
export function pulseFirmware(channels, options = {}) {
    const design = designPulseCore(channels, options);
    const configuration = pulseConfiguration(design);
    const stimulus = pulseStimulus(design, configuration.boards, ownVectors(design, { simulator: "netlist" }));
    const { formats } = design;
    return {
        design,
        files: firmwareFiles({
            core: pulseCore(formats),
            configuration,
            design,
            sources: pulseSources(formats),
            stimulus,
        }),
    };
}
/**
 * Verifies firmware that is still in memory, from the text of its `.gos` files, on its own hard vectors and
 * any `traces`. A failed check throws, so that nothing is written.
 */
export async function verifyPulseFirmware({ design, files }, traces, options = {}) {
    const subject = new PulseSubject(design, traces);
    const verification = await verifySubject(subject, folderInMemory(files), options);
    requirePassed(verification);
    const wordLengths = boundsByWordLength(datapathsOf(design.channels), design.formats);
    return { tolerance: design.tolerance, verification, errors: subject.errors, wordLengths };
}
/** `update.gos` and `update-verify.gos` (and so on for further crates), which load the named channels alone. */
export const updateFiles = (design, channels) => gosFiles(pulseConfiguration(design, new Set(channels)), "update");
