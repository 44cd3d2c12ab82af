import { PulseEmulator } from "../../../emulator/pulse/core.js";
import { pulseConfiguration, sourcesOf } from "./design.js";
import { channelAmplitudes } from "./formats.js";
import { referenceAnswer } from "./reference.js";
import { amplitudesFromSums } from "./shared-sums.js";
const DISABLED = { status: "disabled", energy: 0, charge: 0, amplitudes: [] };
export function answerOf(ports, datapath, formats) {
    const { status, energy, charge, species } = ports;
    const amplitudes = ports.amplitudes.length > 0 && datapath ? channelAmplitudes(ports.amplitudes, datapath, formats) : [];
    return { status, energy, charge, amplitudes, species: status === "ok" ? species : undefined };
}
/** Every board of a design, emulated from the writes in its `.gos` files, beside the float reference. */
export class PulseBoards {
    design;
    /** By channel name. */
    sources;
    /** In the order of the configuration. */
    emulators;
    #sharesSums;
    /** With `sharesSums` the float weights are applied to the emulator's own exact sums: far quicker, but no check of them. */
    constructor(design, boards, { sharesSums = false } = {}) {
        this.#sharesSums = sharesSums;
        this.design = design;
        this.sources = new Map(sourcesOf(design).map((source) => [source.channel, source]));
        this.emulators = boards.map(({ writes }) => new PulseEmulator(design.formats, writes));
    }
    /** Undefined for a channel that the design does not have. */
    answer(channel, samples) {
        const source = this.sources.get(channel);
        if (!source)
            return undefined;
        const { board, input, datapath } = source;
        const { formats } = this.design;
        const ports = this.emulators[board].run(input, samples);
        const fixed = answerOf(ports, datapath, formats);
        if (!datapath)
            return { float: DISABLED, fixed, ports };
        const { status, energy, charge, species } = fixed;
        const float = this.#sharesSums
            ? { status, energy, charge, amplitudes: amplitudesFromSums(ports, datapath), species }
            : referenceAnswer(datapath, samples, 2 ** formats.positionBits);
        return { float, fixed, ports };
    }
}
/** A design's boards as they would be after loading it, without any files. */
export const boardsOf = (design) => new PulseBoards(design, pulseConfiguration(design).boards);
