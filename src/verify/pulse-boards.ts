import { lastMeasurement, PulseEmulator, type PulseResult } from "../../emulator/pulse.ts";
import { type BoardLoad, boardName } from "../firmware/configuration.ts";
import type { PulseChannel, PulseDesign } from "../firmware/pulse/design.ts";
import { pulseRegisterMap } from "../firmware/pulse/registers.ts";
import type { Datapath } from "../pulse/datapath.ts";
import { type Answer, answerFor, referenceAnswer } from "../pulse/reference.ts";

export interface BothAnswers {
  readonly float: Answer;
  /** The board's, with its amplitudes on the float scale. */
  readonly fixed: Answer;
  readonly ports: PulseResult;
}

const DISABLED: Answer = { status: "disabled", energy: 0, amplitudes: [] };

/** The float answer from the integer front end's work on the trace that the emulator has just run. */
function answerAlongside(datapath: Datapath, { status, energy, amplitudes: fixed }: PulseResult): Answer {
  return fixed.length === 0 ? { status, energy, amplitudes: [] } : answerFor(datapath, lastMeasurement());
}

/** Every board of a design, emulated from the writes in its `.gos` files, beside the float reference. */
export class PulseBoards {
  readonly design: PulseDesign;
  readonly #channels = new Map<string, PulseChannel & { emulator: PulseEmulator }>();
  readonly #shareFrontEnd: boolean;

  /** `shareFrontEnd` halves the work, and is right only if the writes are known to be the design's. */
  constructor(design: PulseDesign, boards: readonly BoardLoad[], shareFrontEnd = false) {
    this.design = design;
    this.#shareFrontEnd = shareFrontEnd;
    const map = pulseRegisterMap(design.formats);
    const emulators = new Map(
      boards.map((board) => [boardName(board), new PulseEmulator(design.formats, board.writes, map)]),
    );
    for (const channel of design.channels)
      this.#channels.set(channel.name, { ...channel, emulator: emulators.get(boardName(channel.place))! });
  }

  channel(name: string): PulseChannel | undefined {
    return this.#channels.get(name);
  }

  /** Undefined for a channel that the design does not have. */
  answer(name: string, samples: Uint16Array): BothAnswers | undefined {
    const channel = this.#channels.get(name);
    if (!channel) return undefined;
    const { emulator, place, datapath } = channel;
    const ports = emulator.run(place.channel, samples);
    const { status, energy } = ports;
    const step = 2 ** -this.design.formats.amplitudeFraction;
    const amplitudes = ports.amplitudes.slice(0, datapath?.discriminants.length).map((steps) => steps * step);
    const fixed =
      status === "ok"
        ? { status, energy, amplitudes, species: ports.species }
        : { status, energy, amplitudes };
    if (!datapath) return { float: DISABLED, fixed, ports };
    // How many samples it holds is the core's own limit; the float reference has none to compare it with.
    const alongside = this.#shareFrontEnd || status === "long";
    return {
      float: alongside ? answerAlongside(datapath, ports) : referenceAnswer(datapath, samples),
      fixed,
      ports,
    };
  }
}
