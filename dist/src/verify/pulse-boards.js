import { lastMeasurement, PulseEmulator } from "../../emulator/pulse.js";
import { boardName } from "../firmware/configuration.js";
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
    #shareFrontEnd;
    /** `shareFrontEnd` halves the work, and is right only if the writes are known to be the design's. */
    constructor(design, boards, shareFrontEnd = false) {
        this.design = design;
        this.#shareFrontEnd = shareFrontEnd;
        const map = pulseRegisterMap(design.formats);
        const emulators = new Map(boards.map((board) => [boardName(board), new PulseEmulator(design.formats, board.writes, map)]));
        for (const channel of design.channels)
            this.#channels.set(channel.name, { ...channel, emulator: emulators.get(boardName(channel.place)) });
    }
    channel(name) {
        return this.#channels.get(name);
    }
    /** Undefined for a channel that the design does not have. */
    answer(name, samples) {
        const channel = this.#channels.get(name);
        if (!channel)
            return undefined;
        const { emulator, place, datapath } = channel;
        const ports = emulator.run(place.channel, samples);
        const { status, energy } = ports;
        const step = 2 ** -this.design.formats.amplitudeFraction;
        const amplitudes = ports.amplitudes.slice(0, datapath?.discriminants.length).map((steps) => steps * step);
        const fixed = status === "ok"
            ? { status, energy, amplitudes, species: ports.species }
            : { status, energy, amplitudes };
        if (!datapath)
            return { float: DISABLED, fixed, ports };
        // How many samples it holds is the core's own limit; the float reference has none to compare it with.
        const alongside = this.#shareFrontEnd || status === "long";
        return {
            float: alongside ? answerAlongside(datapath, ports) : referenceAnswer(datapath, samples),
            fixed,
            ports,
        };
    }
}
