import { isDeepStrictEqual } from "node:util";
import { lastMeasurement, PulseEmulator } from "../../emulator/pulse.js";
import { boardName } from "../firmware/configuration.js";
import { pulseConfiguration } from "../firmware/pulse/design.js";
import { pulseRegisterMap } from "../firmware/pulse/registers.js";
import { answerFor, referenceAnswer } from "../pulse/reference.js";
const DISABLED = { status: "disabled", energy: 0, amplitudes: [] };
/** The float answer from the integer front end's work on the trace that the emulator has just run. */
function answerAlongside(datapath, { status, energy, amplitudes: fixed }) {
    return fixed.length === 0 ? { status, energy, amplitudes: [] } : answerFor(datapath, lastMeasurement());
}
/** Every board of a design, emulated from the writes in its `.gos` files, beside the float reference. */
export class PulseBoards {
    design;
    #channels = new Map();
    #step;
    constructor(design, boards) {
        this.design = design;
        this.#step = 2 ** -design.formats.amplitudeFraction;
        const map = pulseRegisterMap(design.formats);
        const emulators = new Map(boards.map((board) => [boardName(board), new PulseEmulator(design.formats, board.writes, map)]));
        for (const { name, place, datapath } of design.channels) {
            const emulator = emulators.get(boardName(place));
            const sameFrontEnd = isDeepStrictEqual(emulator.settings(place.channel)?.frontEnd, datapath?.frontEnd);
            this.#channels.set(name, { name, place, datapath, emulator, sameFrontEnd });
        }
    }
    channel(name) {
        return this.#channels.get(name);
    }
    /** Undefined for a channel that the design does not have. */
    answer(name, samples) {
        const channel = this.#channels.get(name);
        if (!channel)
            return undefined;
        const { emulator, place, datapath, sameFrontEnd } = channel;
        const ports = emulator.run(place.channel, samples);
        const { status, energy } = ports;
        const amplitudes = ports.amplitudes
            .slice(0, datapath?.discriminants.length)
            .map((steps) => steps * this.#step);
        const fixed = status === "ok"
            ? { status, energy, amplitudes, species: ports.species }
            : { status, energy, amplitudes };
        if (!datapath)
            return { float: DISABLED, fixed, ports };
        // How many samples it holds is the core's own limit; the float reference has none to compare it with.
        const alongside = sameFrontEnd || status === "long";
        return {
            float: alongside ? answerAlongside(datapath, ports) : referenceAnswer(datapath, samples),
            fixed,
            ports,
        };
    }
}
/** A design's boards as they would be after loading it, without any files. */
export const boardsOf = (design) => new PulseBoards(design, pulseConfiguration(design).boards);
