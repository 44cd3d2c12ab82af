import { formatOf, indexBits, toNumber } from "../../fixed/index.ts";
import { type CoreLimits, type Datapath, speciesPairs } from "./datapath.ts";
import { type Part, PULSE_LIMITS } from "./settings.ts";

/** Part of the identity. Raise it whenever the core's arithmetic or a register's meaning changes. */
export const REVISION = 2;

/** All that is fixed when a pulse core is synthesized. Every other width follows from these. */
export interface PulseFormats {
  /** Of the core's arithmetic and registers. */
  readonly revision: number;
  readonly adcBits: 12 | 14;
  readonly species: number;
  /** Discriminants beyond the pairs'. */
  readonly extras: number;
  /** A channel has up to 2^bandBits energy bands. */
  readonly bandBits: number;
  /** Room for a channel's vetoes: 0, or a power of two. */
  readonly vetoes: number;
  /** The core crops a trace from the first 2^cropBits samples of a record; with 0 it does not crop. */
  readonly cropBits: number;
  /** Whether it cancels earlier pulses' tails, and whether it finds each hit with a trigger of its own. */
  readonly tail: boolean;
  readonly trigger: boolean;
  /** A trace, and a window, have up to 2^positionBits samples. */
  readonly positionBits: number;
  /** A window has up to 2^segmentBits weights. */
  readonly segmentBits: number;
  /** A filtered sample, with its sign. */
  readonly filteredBits: number;
  readonly weightBits: number;
  readonly weightFraction: number;
  readonly amplitudeBits: number;
  readonly amplitudeFraction: number;
}

/** The two kinds of number that have a binary point. */
export const fixedFormats = ({
  weightBits,
  weightFraction,
  amplitudeBits,
  amplitudeFraction,
}: PulseFormats) => ({
  weight: formatOf(true, weightBits, weightFraction),
  amplitude: formatOf(true, amplitudeBits, amplitudeFraction),
});

export const hasPart = (formats: PulseFormats, part: Part | undefined): boolean =>
  part === undefined || (part === "charge" ? formats.revision > 1 : formats[part]);

export function limitsOf(formats: PulseFormats): CoreLimits {
  const { adcBits, positionBits, species, bandBits, vetoes, extras, cropBits } = formats;
  return {
    adcBits,
    samples: 2 ** positionBits,
    species,
    bands: 2 ** bandBits,
    vetoes,
    extras,
    cropEnd: cropBits > 0 ? 2 ** cropBits : 0,
    parts: (["charge", "tail", "trigger"] as const).filter((part) => hasPart(formats, part)),
  };
}

/** The suffix of each amplitude's registers and port: `0_1` and so on for the pairs, then `extra_0` and so on. */
export const amplitudeNames = ({ species, extras }: Pick<PulseFormats, "species" | "extras">): string[] => [
  ...speciesPairs(species).map((pair) => pair.join("_")),
  ...Array.from({ length: extras }, (_, k) => `extra_${k}`),
];

export const amplitudeCount = ({ species, extras }: PulseFormats): number =>
  speciesPairs(species).length + extras;

/** Which of the core's amplitudes is a channel's `k`th. The core may have more species than the channel. */
export function amplitudeOf(
  k: number,
  channel: Pick<Datapath, "species">,
  { species }: PulseFormats,
): number {
  const pairs = speciesPairs(channel.species).length;
  return k < pairs ? k : k - pairs + speciesPairs(species).length;
}

/** The values of a channel's own amplitudes, from the words of all the core's. */
export const channelAmplitudes = (
  words: readonly number[],
  channel: Datapath,
  formats: PulseFormats,
): number[] =>
  channel.discriminants.map((_, k) =>
    toNumber(words[amplitudeOf(k, channel, formats)], formats.amplitudeFraction),
  );

/** A setting is one register. */
export const MAX_SETTING_BITS = 31;

/** The emulator keeps amplitudes in doubles. */
export const MAX_AMPLITUDE_BITS = 48;

/** The widths that hold every value any trace can give. The manual's page on numerics derives them. */
export function widthsOf({ adcBits, positionBits, filteredBits, weightBits, amplitudeBits }: PulseFormats) {
  const centredBits = Math.min(filteredBits, 1 + adcBits + indexBits(PULSE_LIMITS.baseline));
  // Five filtered samples add three bits.
  const energyBits = filteredBits + 3;
  return {
    centredBits,
    smoothedBits: Math.min(filteredBits, centredBits + indexBits(PULSE_LIMITS.filter)),
    energyBits,
    gateBits: filteredBits + positionBits,
    // The charge's samples may begin a whole trace before the crossing.
    chargeBits: filteredBits + 1 + Math.max(positionBits + 1, indexBits(PULSE_LIMITS.topWeight)),
    sumBits: filteredBits + weightBits + positionBits,
    /** Energies among the settings, which are never negative. */
    thresholdBits: Math.min(MAX_SETTING_BITS, energyBits - 1),
    /** Offsets and cuts. */
    cutBits: Math.min(MAX_SETTING_BITS, amplitudeBits),
  };
}
