// The floating-point answer, against which the board is verified.
import { Measurement, type Status } from "../kernels/front-end.ts";
import type { Band, Datapath, Discriminant } from "./datapath.ts";

export interface Answer {
  readonly status: Status;
  /** In filtered units. */
  readonly energy: number;
  /** One per pair of species; empty unless the status is `ok`, `outlier` or `ambiguous`. */
  readonly amplitudes: readonly number[];
  /** Only where the status is `ok`. */
  readonly species?: number;
}

export function amplitude(
  { weights, offset }: Discriminant,
  sums: ArrayLike<number>,
  normaliser: number,
): number {
  let total = 0;
  for (let segment = 0; segment < weights.length; segment++) total += weights[segment] * sums[segment];
  return offset + total / normaliser;
}

/** The first band also takes the energies below it. */
export function bandAt(bands: readonly Band[], energy: number): Band {
  let band = bands.length - 1;
  while (band > 0 && bands[band].from > energy) band--;
  return bands[band];
}

/** The species that wins all its pairs, or why there is none. */
export function decide(
  amplitudes: ArrayLike<number>,
  energy: number,
  { species, bands }: { readonly species: number; readonly bands: readonly Band[] },
): number | "outlier" | "ambiguous" {
  const { cuts } = bandAt(bands, energy);
  let losers = 0;
  for (let higher = 1, pair = 0; higher < species; higher++) {
    for (let lower = 0; lower < higher; lower++, pair++) {
      const { low, cut, high } = cuts[pair];
      if (amplitudes[pair] < low || amplitudes[pair] > high) return "outlier";
      losers |= 1 << (amplitudes[pair] >= cut ? lower : higher);
    }
  }
  for (let winner = 0; winner < species; winner++) if (!(losers & (1 << winner))) return winner;
  return "ambiguous";
}

/** The answer for a trace that the front end has measured and found `ok`. */
export function answerFor(datapath: Datapath, { energy, normaliser, sums }: Measurement): Answer {
  const amplitudes = datapath.discriminants.map((pair) => amplitude(pair, sums, normaliser));
  const decision = decide(amplitudes, energy, datapath);
  return typeof decision === "number"
    ? { status: "ok", energy, amplitudes, species: decision }
    : { status: decision, energy, amplitudes };
}

let measurement: Measurement | undefined;

export function referenceAnswer(datapath: Datapath, samples: Uint16Array): Answer {
  measurement ??= new Measurement();
  const status = measurement.measure(samples, datapath.frontEnd);
  return status === "ok"
    ? answerFor(datapath, measurement)
    : { status, energy: measurement.energy, amplitudes: [] };
}
