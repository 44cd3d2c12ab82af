// The part of the pulse chain that is exact integer arithmetic, step by step as in the core's VHDL.
import {
  ADC_COUNTS,
  ENERGY_REACH,
  FRACTION_UNIT,
  MOST_SAMPLES,
  MOST_SEGMENTS,
  SEARCH_OVERHEAD,
  TRACE_MARGIN,
} from "../../constants";
import { set } from "../shared/doubles";
import { condition, extremes, sampleSum } from "./filter";
import { gateSum, kink, lastBelow, peak, segmentSums } from "./levels";

/** Positions in `STATUSES`. */
export const enum Status {
  Ok = 0,
  Short = 2,
  Long = 3,
  Clipped = 4,
  Weak = 5,
  Pileup = 6,
  Mistimed = 7,
  Distorted = 8,
}

/** The filtered trace. Zeros before it and room after it let a window overhang either end. */
export const LEVELS = memory.data(4 * (3 * MOST_SAMPLES + TRACE_MARGIN), 16) + 4 * MOST_SAMPLES;
/** Each segment's length, and its sum as a double. */
export const LENGTHS = memory.data(4 * MOST_SEGMENTS, 16);
export const SUMS = memory.data(8 * MOST_SEGMENTS, 16);

/** As `FrontEnd` describes them. */
export class Settings {
  static polarity: i32;
  static railLow: i32;
  static railHigh: i32;
  static minLength: i32;
  static baseline: i32;
  static filter: i32;
  static fraction: i32;
  static earliest: i32;
  static latest: i32;
  static before: i32;
  static reach: i32;
  static minEnergy: i64;
  static pileupFrom: i32;
  static pileupTo: i32;
  static pileupStep: i32;
  static pileupMargin: i64;
  static pileupShift: i32;
  static segments: i32;
  /** The samples in all segments. */
  static window: i32;
  static longFrom: i32;
  static longTo: i32;
  static shortFrom: i32;
  static shortTo: i32;
  static byPeak: bool;
  static headroom: i32;
}

export function configure(
  polarity: i32,
  railLow: i32,
  railHigh: f64,
  minLength: i32,
  baseline: i32,
  filter: i32,
  fraction: i32,
  earliest: i32,
  latest: i32,
  before: i32,
  reach: i32,
  minEnergy: f64,
  pileupFrom: i32,
  pileupTo: i32,
  pileupStep: i32,
  pileupMargin: f64,
  pileupShift: i32,
  segments: i32,
  window: i32,
  longFrom: i32,
  longTo: i32,
  shortFrom: i32,
  shortTo: i32,
  byPeak: bool,
  headroom: i32,
): void {
  Settings.polarity = polarity;
  Settings.railLow = railLow;
  Settings.railHigh = <i32>min<f64>(railHigh, ADC_COUNTS);
  Settings.minLength = minLength;
  Settings.baseline = baseline;
  Settings.filter = filter;
  Settings.fraction = fraction;
  Settings.earliest = earliest;
  Settings.latest = latest;
  Settings.before = before;
  Settings.reach = reach;
  Settings.minEnergy = <i64>minEnergy;
  Settings.pileupFrom = pileupFrom;
  Settings.pileupTo = pileupTo;
  Settings.pileupStep = pileupStep;
  Settings.pileupMargin = <i64>pileupMargin;
  Settings.pileupShift = pileupShift;
  Settings.segments = segments;
  Settings.window = window;
  Settings.longFrom = longFrom;
  Settings.longTo = longTo;
  Settings.shortFrom = shortFrom;
  Settings.shortTo = shortTo;
  Settings.byPeak = byPeak;
  Settings.headroom = headroom;
}

/** The trace at hand, and what has been found in it. */
export class Pulse {
  static samples: usize;
  static length: i32;
  static baselineSum: i32;
  /** Whether `LEVELS` holds all of it. */
  static filtered: bool;
  static peak: i32;
  static crossing: i32;
  static energy: i64;
  /** Whether `peak` is that of the whole trace, so that the search took one round. */
  static tallest: bool;
  static longGate: f64;
  static shortGate: f64;
  static normaliser: f64;
}

export function levelAt(k: i32): i32 {
  return load<i32>(LEVELS + (k << 2));
}

/** Makes `LEVELS` hold at least [from, to). */
function filterPart(from: i32, to: i32): void {
  if (Pulse.filtered) return;
  condition(
    Pulse.samples,
    from,
    to,
    Settings.polarity,
    Settings.baseline,
    Pulse.baselineSum,
    Settings.filter,
    LEVELS,
  );
  Pulse.filtered = to - from == Pulse.length;
}

/** `range` is what `extremes` gave for the samples. */
export function takeIn(samples: usize, length: i32, range: u32): Status {
  Pulse.samples = samples;
  Pulse.length = length;
  Pulse.filtered = false;
  Pulse.energy = 0;
  Pulse.longGate = Pulse.shortGate = Pulse.normaliser = 0;
  if (length < Settings.minLength) return Status.Short;
  if (length > MOST_SAMPLES) return Status.Long;
  const clipped = <i32>(range & 0xffff) <= Settings.railLow || <i32>(range >> 16) >= Settings.railHigh;
  return clipped ? Status.Clipped : Status.Ok;
}

/** The last k in [earliest, end) with 20 * y[k] < fraction * y[peak]. */
function crossingBefore(end: i32): i32 {
  const threshold = Math.ceil((<f64>Settings.fraction * levelAt(Pulse.peak)) / FRACTION_UNIT);
  return lastBelow(LEVELS, Settings.earliest, end, <i32>threshold);
}

/**
 * Constant-fraction timing, with the paper's search for the first of several pulses. The core has one clock per sample
 * for this. False: the search would need more.
 */
export function time(): bool {
  Pulse.baselineSum = sampleSum(Pulse.samples, Settings.baseline);
  filterPart(0, Pulse.length);
  Pulse.peak = peak(LEVELS, 0, Pulse.length);
  Pulse.crossing = crossingBefore(Pulse.peak);
  Pulse.tallest = true;
  let clocks = Pulse.peak - Settings.earliest;
  let settled = true;
  while (Pulse.crossing >= 0 && Pulse.peak > Pulse.crossing + Settings.reach) {
    Pulse.tallest = false;
    clocks += Settings.before + Settings.reach + SEARCH_OVERHEAD;
    settled = clocks <= Pulse.length;
    if (!settled) break;
    const previous = Pulse.crossing;
    Pulse.peak = peak(LEVELS, max(0, previous - Settings.before), previous + Settings.reach + 1);
    // The threshold can only have fallen, so the samples after the old point need no second look.
    Pulse.crossing = crossingBefore(min(Pulse.peak, previous + 1));
    if (previous - Pulse.crossing <= Settings.before) break;
  }
  for (let k = Pulse.peak - ENERGY_REACH; k <= Pulse.peak + ENERGY_REACH; k++)
    Pulse.energy += levelAt(min(k, Pulse.length - 1));
  return settled;
}

export function timingStatus(settled: bool): Status {
  if (Pulse.energy < Settings.minEnergy) return Status.Weak;
  if (!settled) return Status.Pileup;
  return Pulse.crossing < 0 || Pulse.crossing > Settings.latest ? Status.Mistimed : Status.Ok;
}

/** The largest rise of the slope after the constant-fraction point. */
export function kinkSize(): i32 {
  const from = Pulse.crossing + Settings.pileupFrom;
  const last = min(Pulse.crossing + Settings.pileupTo, Pulse.length - 1);
  if (from + 2 * Settings.pileupStep > last) return 0;
  filterPart(from, last + 1);
  return kink(LEVELS, from, last, Settings.pileupStep);
}

export function isSecondPulse(size: i32): bool {
  return <i64>size > Settings.pileupMargin + (Pulse.energy >> <i64>Settings.pileupShift);
}

/** Fills `SUMS`. `LEVELS` then holds the window and the sample after it; past the trace, the last level repeats. */
export function sumWindow(): Status {
  const start = Pulse.crossing - Settings.before;
  const end = start + Settings.window + 1;
  filterPart(max(start, 0), max(min(end, Pulse.length), 1));
  const last = i32x4.splat(levelAt(Pulse.length - 1));
  for (let k = Pulse.length; k < end; k += 4) v128.store(LEVELS + (k << 2), last);

  const largest = segmentSums(LEVELS + (start << 2), Settings.window, LENGTHS, Settings.segments, SUMS);
  Pulse.longGate = gateSum(SUMS, Settings.longFrom, Settings.longTo);
  Pulse.shortGate = gateSum(SUMS, Settings.shortFrom, Settings.shortTo);
  Pulse.normaliser = Settings.byPeak ? <f64>Pulse.energy : Pulse.longGate;
  const fits = <f64>((<i64>largest) << (<i64>Settings.headroom)) <= Pulse.normaliser;
  return Pulse.normaliser > 0 && fits ? Status.Ok : Status.Distorted;
}

/** Where the caller of `measureCopy` puts a trace, and finds the numbers that `Measurement` names. */
export const RAW = memory.data(2 * (MOST_SAMPLES + 2 * TRACE_MARGIN), 16) + 2 * TRACE_MARGIN;
export const FOUND = memory.data(8 * 6, 8);

export function measureCopy(length: i32): Status {
  let status = takeIn(RAW, length, extremes(RAW, min(length, MOST_SAMPLES), 0xffff));
  if (status == Status.Ok) status = timingStatus(time());
  if (status == Status.Ok) status = isSecondPulse(kinkSize()) ? Status.Pileup : sumWindow();
  set(FOUND, 0, Pulse.peak);
  set(FOUND, 1, Pulse.crossing);
  set(FOUND, 2, <f64>Pulse.energy);
  set(FOUND, 3, Pulse.longGate);
  set(FOUND, 4, Pulse.shortGate);
  set(FOUND, 5, Pulse.normaliser);
  return status;
}
