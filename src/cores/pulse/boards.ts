import { PulseEmulator } from "../../../emulator/pulse/core.ts";
import type { PulseResult } from "../../../emulator/pulse/decision.ts";
import type { BoardLoad } from "../../firmware/configuration.ts";
import type { Datapath } from "./datapath.ts";
import { pulseConfiguration, type PulseDesign, sourcesOf } from "./design.ts";
import { channelAmplitudes } from "./formats.ts";
import { type Answer, referenceAnswer } from "./reference.ts";
import { amplitudesFromSums } from "./shared-sums.ts";
import type { Source } from "./vectors/vector.ts";

export interface BothAnswers {
  readonly float: Answer;
  /** The board's, with its amplitudes on the float scale. */
  readonly fixed: Answer;
  readonly ports: PulseResult;
}

const DISABLED: Answer = { status: "disabled", energy: 0, charge: 0, amplitudes: [] };

export function answerOf(
  ports: PulseResult,
  datapath: Datapath | undefined,
  formats: PulseDesign["formats"],
): Answer {
  const { status, energy, charge, species } = ports;
  const amplitudes =
    ports.amplitudes.length > 0 && datapath ? channelAmplitudes(ports.amplitudes, datapath, formats) : [];
  return { status, energy, charge, amplitudes, species: status === "ok" ? species : undefined };
}

/** Every board of a design, emulated from the writes in its `.gos` files, beside the float reference. */
export class PulseBoards {
  readonly design: PulseDesign;
  /** By channel name. */
  readonly sources: ReadonlyMap<string, Source>;
  /** In the order of the configuration. */
  readonly emulators: readonly PulseEmulator[];

  readonly #sharesSums: boolean;

  /** With `sharesSums` the float weights are applied to the emulator's own exact sums: far quicker, but no check of them. */
  constructor(design: PulseDesign, boards: readonly BoardLoad[], { sharesSums = false } = {}) {
    this.#sharesSums = sharesSums;
    this.design = design;
    this.sources = new Map(sourcesOf(design).map((source) => [source.channel, source]));
    this.emulators = boards.map(({ writes }) => new PulseEmulator(design.formats, writes));
  }

  /** Undefined for a channel that the design does not have. */
  answer(channel: string, samples: Uint16Array): BothAnswers | undefined {
    const source = this.sources.get(channel);
    if (!source) return undefined;
    const { board, input, datapath } = source;
    const { formats } = this.design;
    const ports = this.emulators[board].run(input, samples);
    const fixed = answerOf(ports, datapath, formats);
    if (!datapath) return { float: DISABLED, fixed, ports };
    const { status, energy, charge, species } = fixed;
    const float = this.#sharesSums
      ? { status, energy, charge, amplitudes: amplitudesFromSums(ports, datapath), species }
      : referenceAnswer(datapath, samples, 2 ** formats.positionBits);
    return { float, fixed, ports };
  }
}

/** A design's boards as they would be after loading it, without any files. */
export const boardsOf = (design: PulseDesign): PulseBoards =>
  new PulseBoards(design, pulseConfiguration(design).boards);
