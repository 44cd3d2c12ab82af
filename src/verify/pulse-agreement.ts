import type { Datapath } from "../pulse/datapath.ts";
import type { Answer } from "../pulse/reference.ts";
import { errorBound } from "../quantize/pulse-bound.ts";
import type { PulseBoards } from "./pulse-boards.ts";
import { type Check, checkOf } from "./subject.ts";

export interface ChannelError {
  /** Proven for every trace that has an amplitude. */
  readonly bound: number;
  /** The largest |fixed - float| seen; absent if no trace had an amplitude. */
  maxError?: number;
}

const FAULTS_KEPT = 1000;

function nearACut({ bands }: Datapath, { amplitudes, energy }: Answer, bound: number): boolean {
  const { cuts } = bands.findLast(({ from }) => from <= energy) ?? bands[0];
  return amplitudes.some((amplitude, pair) => {
    const { low, cut, high } = cuts[pair];
    return [low, cut, high].some((limit) => Math.abs(amplitude - limit) <= bound);
  });
}

const verdict = ({ status, species, energy }: Answer): string =>
  `${status === "ok" ? `species ${species}` : status} with energy ${energy}`;

/** Holds the boards to the error property, trace by trace: within the bound, and the same decision away from a cut. */
export class Agreement {
  readonly errors = new Map<string, ChannelError>();
  vectors = 0;
  readonly #boards: PulseBoards;
  readonly #amplitudeFaults: string[] = [];
  readonly #decisionFaults: string[] = [];
  #amplitudes = 0;
  #nearCuts = 0;

  constructor(boards: PulseBoards) {
    this.#boards = boards;
    for (const { name, datapath } of boards.design.channels)
      if (datapath) this.errors.set(name, { bound: errorBound(datapath, boards.design.formats) });
  }

  /** `label` names the trace in a message. False if the design has no such channel. */
  add(name: string, samples: Uint16Array, label: string | number): boolean {
    const answers = this.#boards.answer(name, samples);
    if (!answers) return false;
    this.vectors++;
    const { float, fixed } = answers;
    const error = this.errors.get(name);
    const report = (faults: string[], fault: string) =>
      faults.length < FAULTS_KEPT && faults.push(`channel ${JSON.stringify(name)}, trace ${label}: ${fault}`);

    const bothAnswer = error !== undefined && float.amplitudes.length > 0 && fixed.amplitudes.length > 0;
    if (bothAnswer) {
      this.#amplitudes++;
      float.amplitudes.forEach((amplitude, pair) => {
        const difference = Math.abs(fixed.amplitudes[pair] - amplitude);
        error.maxError = Math.max(error.maxError ?? 0, difference);
        if (!(difference <= error.bound))
          report(
            this.#amplitudeFaults,
            `the board gives ${fixed.amplitudes[pair]} for ${amplitude}, beyond the bound of ${error.bound}`,
          );
      });
    }
    if (float.status === fixed.status && float.species === fixed.species && float.energy === fixed.energy)
      return true;
    const excused =
      bothAnswer &&
      float.energy === fixed.energy &&
      nearACut(this.#boards.channel(name)!.datapath!, float, error.bound);
    if (excused) this.#nearCuts++;
    else
      report(this.#decisionFaults, `the board says ${verdict(fixed)}, and floating point ${verdict(float)}`);
    return true;
  }

  /** The largest over channels. */
  get maxError(): number {
    return [...this.errors.values()].reduce((most, { maxError = 0 }) => Math.max(most, maxError), 0);
  }

  get bound(): number {
    return [...this.errors.values()].reduce((most, { bound }) => Math.max(most, bound), 0);
  }

  get faults(): string[] {
    return [...this.#amplitudeFaults, ...this.#decisionFaults];
  }

  checks(): Check[] {
    const [error, bound, tolerance] = [this.maxError, this.bound, this.#boards.design.tolerance].map(
      (value) => value.toPrecision(3),
    );
    const untested = [`none of the ${this.vectors} traces has an amplitude, so nothing was compared`];
    return [
      checkOf(
        "amplitudes",
        this.#amplitudes > 0 ? this.#amplitudeFaults : untested,
        `${this.#amplitudes} traces differ from floating point by at most ${error} (proven bound ${bound}, tolerance ${tolerance})`,
      ),
      checkOf(
        "decisions",
        this.#decisionFaults,
        `${this.vectors - this.#nearCuts} traces have the same status, energy and species; ${this.#nearCuts} differ within the bound of a cut`,
      ),
    ];
  }
}
