import { isDeepStrictEqual } from "node:util";
import { lastMeasurement, PulseEmulator, type PulseResult } from "../../emulator/pulse.ts";
import { type BoardLoad, boardName } from "../firmware/configuration.ts";
import { type PulseChannel, pulseConfiguration, type PulseDesign } from "../firmware/pulse/design.ts";
import { pulseRegisterMap } from "../firmware/pulse/registers.ts";
import type { Datapath } from "../pulse/datapath.ts";
import { type Answer, answerFor, referenceAnswer } from "../pulse/reference.ts";

export interface BothAnswers {
  readonly float: Answer;
  /** The board's, with its amplitudes on the float scale. */
  readonly fixed: Answer;
  readonly ports: PulseResult;
}

interface LoadedChannel extends PulseChannel {
  readonly emulator: PulseEmulator;
  /** The registers hold the float reference's own integer settings, so one run of the front end serves both. */
  readonly sameFrontEnd: boolean;
}

const DISABLED: Answer = { status: "disabled", energy: 0, amplitudes: [] };

/** The float answer from the integer front end's work on the trace that the emulator has just run. */
function answerAlongside(datapath: Datapath, { status, energy, amplitudes: fixed }: PulseResult): Answer {
  return fixed.length === 0 ? { status, energy, amplitudes: [] } : answerFor(datapath, lastMeasurement());
}

/** Every board of a design, emulated from the writes in its `.gos` files, beside the float reference. */
export class PulseBoards {
  readonly design: PulseDesign;
  readonly #channels = new Map<string, LoadedChannel>();
  readonly #step: number;

  constructor(design: PulseDesign, boards: readonly BoardLoad[]) {
    this.design = design;
    this.#step = 2 ** -design.formats.amplitudeFraction;
    const map = pulseRegisterMap(design.formats);
    const emulators = new Map(
      boards.map((board) => [boardName(board), new PulseEmulator(design.formats, board.writes, map)]),
    );
    for (const { name, place, datapath } of design.channels) {
      const emulator = emulators.get(boardName(place))!;
      const sameFrontEnd = isDeepStrictEqual(emulator.settings(place.channel)?.frontEnd, datapath?.frontEnd);
      this.#channels.set(name, { name, place, datapath, emulator, sameFrontEnd });
    }
  }

  channel(name: string): PulseChannel | undefined {
    return this.#channels.get(name);
  }

  /** Undefined for a channel that the design does not have. */
  answer(name: string, samples: Uint16Array): BothAnswers | undefined {
    const channel = this.#channels.get(name);
    if (!channel) return undefined;
    const { emulator, place, datapath, sameFrontEnd } = channel;
    const ports = emulator.run(place.channel, samples);
    const { status, energy } = ports;
    const amplitudes = ports.amplitudes
      .slice(0, datapath?.discriminants.length)
      .map((steps) => steps * this.#step);
    const fixed =
      status === "ok"
        ? { status, energy, amplitudes, species: ports.species }
        : { status, energy, amplitudes };
    if (!datapath) return { float: DISABLED, fixed, ports };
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
export const boardsOf = (design: PulseDesign): PulseBoards =>
  new PulseBoards(design, pulseConfiguration(design).boards);
