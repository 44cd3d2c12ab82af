// The part of the pulse chain that is exact integer arithmetic; its steps are in assembly/pulse/front-end.ts. The float
// reference and the emulator both run it, so they pick the same window; the VHDL is its independent check.
import { ENERGY_SAMPLES, LONGEST_FILTER, MOST_SAMPLES, MOST_SEGMENTS } from "./constants.ts";
import { KernelModule } from "./module.ts";

/** What the front end's buffers and lanes hold. */
export const PULSE_LIMITS = {
  /** Samples of a trace, and of a window. */
  samples: MOST_SAMPLES,
  segments: MOST_SEGMENTS,
  baseline: 256,
  filter: LONGEST_FILTER,
  /** `baseline * filter^2 * 2^adcBits` may not pass this, so that differences of filtered values fit 32 bits. */
  span: 2 ** 29,
} as const;

/** Why a trace has no answer. Where several hold, the first counts. The position is the core's status code. */
export const STATUSES = [
  "ok",
  "disabled", // the channel has no calibration
  "short", // fewer samples than `minLength`
  "long", // more samples than the core holds
  "clipped", // a sample on or past a rail
  "weak", // energy below `minEnergy`
  "pileup", // a second pulse
  "mistimed", // no constant-fraction point within [earliest, latest]
  "distorted", // a sample of the window too large for the normaliser
  "outlier", // an amplitude outside its band's limits
  "ambiguous", // no species wins all its pairs
] as const;
export type Status = (typeof STATUSES)[number];

/** Segments [from, to) of the window. */
export type Gate = readonly [from: number, to: number];

/**
 * One channel's integer settings. Positions count samples; levels are in filtered units. With S the sum of the first
 * `baseline` samples, d[k] = polarity * (baseline * x[k] - S), and 0 before the trace. The levels are d after two causal
 * moving sums of `filter` samples.
 */
export interface FrontEnd {
  readonly polarity: 1 | -1;
  /** Raw samples at or past these are clipped. */
  readonly railLow: number;
  readonly railHigh: number;
  /** At least `baseline`. */
  readonly minLength: number;
  /** Samples at the start of the trace that give the baseline. */
  readonly baseline: number;
  /** Length of each of the two moving sums. */
  readonly filter: number;
  /** 1 to 19 twentieths of the peak. */
  readonly fraction: number;
  /** The accepted range of the constant-fraction point, ends included. */
  readonly earliest: number;
  readonly latest: number;
  /** The window, and a repeated peak search, start this far before the constant-fraction point. */
  readonly before: number;
  /** A peak further than this after the constant-fraction point belongs to a later pulse. */
  readonly reach: number;
  /** At least 1. */
  readonly minEnergy: number;
  /**
   * A second pulse is a rise of the slope by more than `margin + (energy >> shift)`, looked for on the grid
   * `from`, `from + step`, ... up to `to` or the trace's end. 0 <= from; both count from the constant-fraction point.
   */
  readonly pileup: {
    readonly from: number;
    readonly to: number;
    readonly step: number;
    readonly margin: number;
    readonly shift: number;
  };
  /** The window, as the lengths of runs of samples that share a weight. */
  readonly segments: readonly number[];
  /** Both gates' sums are outputs. The long one can be the normaliser. */
  readonly longGate: Gate;
  readonly shortGate: Gate;
  readonly normaliser: "peak" | "gate";
  /** An answer needs a positive normaliser of at least `|sample| * 2^headroom` all through the window. The error bound rests on it. */
  readonly headroom: number;
}

export interface FrontEndKernels {
  readonly LENGTHS: WebAssembly.Global;
  configure(...settings: number[]): void;
}

interface Kernels extends FrontEndKernels, Record<"RAW" | "LEVELS" | "SUMS" | "FOUND", WebAssembly.Global> {
  measureCopy(length: number): number;
  kinkSize(): number;
}

/** Gives a module's front end its settings. `lengths` is its array of that name. */
function setUp(call: FrontEndKernels, lengths: Int32Array, settings: FrontEnd): void {
  const { pileup, segments, longGate, shortGate } = settings;
  let window = 0;
  for (let segment = 0; segment < segments.length; segment++) window += lengths[segment] = segments[segment];
  call.configure(
    settings.polarity,
    settings.railLow,
    settings.railHigh,
    settings.minLength,
    settings.baseline,
    settings.filter,
    settings.fraction,
    settings.earliest,
    settings.latest,
    settings.before,
    settings.reach,
    settings.minEnergy,
    pileup.from,
    pileup.to,
    pileup.step,
    pileup.margin,
    pileup.shift,
    segments.length,
    window,
    longGate[0],
    longGate[1],
    shortGate[0],
    shortGate[1],
    Number(settings.normaliser === "peak"),
    settings.headroom,
  );
}

const lengthsIn = (module: KernelModule<FrontEndKernels>) =>
  module.view(Int32Array, module.call.LENGTHS.value as number, MOST_SEGMENTS);

export const configure = (module: KernelModule<FrontEndKernels>, settings: FrontEnd): void =>
  setUp(module.call, lengthsIn(module), settings);

/** What the front end finds in a trace. One instance is reused: each `measure` overwrites the last. */
export class Measurement {
  /** The filtered trace; valid unless the trace is short, long or clipped. */
  readonly levels: Int32Array;
  /** Each segment's; valid for `ok` and `distorted`. */
  readonly sums: Float64Array;
  readonly #call: Kernels;
  readonly #raw: Uint16Array;
  readonly #lengths: Int32Array;
  readonly #found: Float64Array;

  constructor() {
    const module = new KernelModule<Kernels>("pulse");
    const { RAW, LEVELS, SUMS, FOUND } = (this.#call = module.call);
    this.#raw = module.view(Uint16Array, RAW.value as number, MOST_SAMPLES);
    this.#lengths = lengthsIn(module);
    this.#found = module.view(Float64Array, FOUND.value as number, 6);
    this.levels = module.view(Int32Array, LEVELS.value as number, MOST_SAMPLES);
    this.sums = module.view(Float64Array, SUMS.value as number, MOST_SEGMENTS);
  }

  measure(samples: Uint16Array, settings: FrontEnd): Status {
    setUp(this.#call, this.#lengths, settings);
    if (samples.length <= MOST_SAMPLES) this.#raw.set(samples);
    return STATUSES[this.#call.measureCopy(samples.length)];
  }

  get peak(): number {
    return this.#found[0];
  }

  /** The last sample before the peak that is below the fraction, or -1. */
  get crossing(): number {
    return this.#found[1];
  }

  /** 0 for a short, long or clipped trace; otherwise valid, and perhaps negative. */
  get energy(): number {
    return this.#found[2];
  }

  /** These three are 0 unless the status is `ok` or `distorted`. */
  get longGate(): number {
    return this.#found[3];
  }

  get shortGate(): number {
    return this.#found[4];
  }

  get normaliser(): number {
    return this.#found[5];
  }

  /** The largest rise of the slope after the constant-fraction point, which there must be. */
  kink(): number {
    return this.#call.kinkSize();
  }
}

/** Filtered units in one ADC count of `energy`. */
export const energyUnit = ({ baseline, filter }: Pick<FrontEnd, "baseline" | "filter">): number =>
  ENERGY_SAMPLES * baseline * filter * filter;
