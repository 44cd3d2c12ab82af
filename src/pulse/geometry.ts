// What a channel's raw traces say about the detector: polarity, ADC, noise, and where and how fast pulses rise.
import { FilteredTrace } from "../kernels/pulse.ts";
import { MIN_PULSES, Refusal } from "./refusal.ts";
import type { Settings } from "./settings.ts";
import { clamp, median, quantiles, thin } from "./statistics.ts";

export interface Geometry {
  readonly polarity: 1 | -1;
  readonly adcBits: 12 | 14;
  readonly railLow: number;
  readonly railHigh: number;
  /** The usual number of samples. */
  readonly length: number;
  /** Samples at the start of a trace that no pulse reaches. */
  readonly quiet: number;
  /** RMS of those samples, in counts. */
  readonly noise: number;
  /** 10% to 90%, in samples. */
  readonly rise: number;
  /** The mean of the larger pulses, aligned in time. */
  readonly template: Profile;
}

/** This many traces are averaged, or more if they are short. */
const SURVEYED = { traces: 200, samples: 100_000 };
/** Rounding to whole counts alone gives this much noise. */
const LEAST_NOISE = 0.29;

/** A curve with one main peak. */
export class Profile {
  readonly peak: number;
  readonly #values: Float64Array;

  constructor(values: Float64Array) {
    this.#values = values;
    this.peak = values.reduce((best, value, k) => (value > values[best] ? k : best), 0);
  }

  /** The first sample of the rise that has reached `fraction` of the peak. */
  risesTo(fraction: number): number {
    let k = this.peak;
    while (k > 0 && this.#values[k - 1] >= fraction * this.#values[this.peak]) k--;
    return k;
  }

  /** The last sample of the fall that still has `fraction` of the peak. */
  fallsTo(fraction: number): number {
    let k = this.peak;
    while (k + 1 < this.#values.length && this.#values[k + 1] >= fraction * this.#values[this.peak]) k++;
    return k;
  }
}

/** The least height, in counts, that noise does not reach after this baseline and filter. */
export function noiseFloor(noise: number, baseline: number, filter: number): number {
  // Real noise is not white and filters less well than the second term assumes.
  return noise * Math.max(3, 6 * Math.sqrt(2 / (3 * filter) + 1 / baseline));
}

function meanOf(samples: Uint16Array, count: number): number {
  let sum = 0;
  for (let k = 0; k < count; k++) sum += samples[k];
  return sum / count;
}

function baselineNoise(traces: readonly Uint16Array[], count: number): number {
  const variances = traces.map((samples) => {
    const level = meanOf(samples, count);
    let squares = 0;
    for (let k = 0; k < count; k++) squares += (samples[k] - level) ** 2;
    return squares / (count - 1);
  });
  return Math.max(LEAST_NOISE, Math.sqrt(median(variances)));
}

interface Placed {
  readonly samples: Uint16Array;
  readonly level: number;
  readonly scale: number;
  /** The sample that lands on index 0 of the average. */
  readonly origin: number;
}

/** The mean of `scale * (sample - level)`; past either end of a trace, its end sample repeats. */
function average(traces: readonly Placed[], length: number): Float64Array {
  const sums = new Float64Array(length);
  for (const { samples, level, scale, origin } of traces) {
    const share = scale / traces.length;
    const [from, to] = [Math.max(0, -origin), Math.min(length, length - origin)];
    for (let k = 0; k < from; k++) sums[k] += share * (samples[0] - level);
    for (let k = from; k < to; k++) sums[k] += share * (samples[origin + k] - level);
    for (let k = to; k < length; k++) sums[k] += share * (samples[length - 1] - level);
  }
  return sums;
}

/** The ADC's ends; or, where many pulses stop at one value short of them, that value. */
function findRails(extremes: readonly number[], polarity: 1 | -1, adcBits: number) {
  const furthest = extremes.reduce((best, value) => (polarity * value > polarity * best ? value : best));
  const at = extremes.filter((value) => value === furthest).length;
  const near = extremes.filter((value) => Math.abs(value - furthest) <= 8).length - at;
  const saturates = at >= 3 && at > 2 * near;
  return {
    railLow: saturates && polarity < 0 ? furthest : 0,
    railHigh: saturates && polarity > 0 ? furthest : 2 ** adcBits - 1,
  };
}

let filtered: FilteredTrace | undefined;

/** `traces` all hold at least `length` samples. */
export function measureGeometry(
  traces: readonly Uint16Array[],
  length: number,
  settings: Settings,
): Geometry {
  const trace = (filtered ??= new FilteredTrace());
  const surveyed = thin(traces, Math.max(SURVEYED.traces, Math.floor(SURVEYED.samples / length)));
  const mean = average(
    surveyed.map((samples) => ({ samples, level: meanOf(samples, 4), scale: 1, origin: 0 })),
    length,
  );
  const upward = settings.polarity
    ? settings.polarity === "positive"
    : Math.max(...mean) > -Math.min(...mean);
  const polarity = upward ? 1 : -1;

  // The mean trace is smeared by the trigger's jitter, but it tells roughly where the pulses start.
  const rough = new Profile(mean.map((value) => polarity * value));
  const baseline = clamp(Math.floor(rough.risesTo(0.1) / 3), 2, 64);
  const filter = clamp(Math.round((rough.risesTo(0.9) - rough.risesTo(0.1)) / 16), 1, 8);
  const floor = noiseFloor(baselineNoise(surveyed, Math.max(baseline, 8)), baseline, filter);

  const found = surveyed.flatMap((samples) => {
    trace.load(samples, polarity, baseline, filter);
    const peak = trace.peak(0, length);
    const height = trace.values[peak] / (baseline * filter * filter);
    const half = trace.lastBelow(0, peak, trace.values[peak] >> 1);
    const pulse = {
      samples,
      level: meanOf(samples, baseline),
      scale: polarity / height,
      origin: 0,
      height,
      half,
    };
    return height > floor ? [pulse] : [];
  });
  if (found.length * traces.length < MIN_PULSES * surveyed.length && found.length < surveyed.length / 2) {
    throw new Refusal("noise", `${found.length} of ${surveyed.length} traces rise above the noise`);
  }

  // Scaled to one height, so that small pulses count too: a threshold trigger starts them earliest.
  const quiet = Math.floor(0.9 * new Profile(average(found, length)).risesTo(0.01));
  if (quiet < 2 && settings.baseline === undefined) {
    throw new Refusal(
      "no-baseline",
      "the traces have no quiet samples before the pulse; record a pre-trigger",
    );
  }

  const middle = median(found.map(({ height }) => height));
  const large = found.filter(({ height }) => height >= middle);
  const [early, usual, late] = quantiles(
    large.map(({ half }) => half),
    [0.15, 0.5, 0.85],
  ).map(Math.round);
  // Pulses far from the usual time are mostly second pulses, with the first one under their rise.
  const aligned = large
    .filter(({ half }) => half >= early && half <= late)
    .map((pulse) => ({ ...pulse, origin: pulse.half - usual }));
  const template = new Profile(average(aligned, length));

  const extremes = traces.map((samples) => trace.extremes(samples));
  const adcBits = extremes.some(({ highest }) => highest >= 2 ** 12) ? 14 : (settings.adcBits ?? 12);
  return {
    polarity,
    adcBits,
    ...findRails(
      extremes.map(({ lowest, highest }) => (upward ? highest : lowest)),
      polarity,
      adcBits,
    ),
    length,
    quiet,
    noise: baselineNoise(surveyed, clamp(settings.baseline ?? quiet, 4, 256)),
    rise: Math.max(1, template.risesTo(0.9) - template.risesTo(0.1)),
    template,
  };
}
