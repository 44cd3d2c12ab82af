// A channel's raw traces. Each has a descriptor: its address, its length and its `extremes`.
import { DESCRIPTOR_BYTES, TRACE_MARGIN } from "../../constants";
import { extremes, filterRange, sampleSum } from "../pulse/filter";
import { FILTERED, filteredAt } from "../pulse/front-end";
import { lastBelow, peak } from "../pulse/search";
import { set } from "../shared/doubles";

export function samplesOf(traces: usize, trace: i32): usize {
  return load<u32>(traces + DESCRIPTOR_BYTES * trace);
}

export function lengthOf(traces: usize, trace: i32): i32 {
  return load<i32>(traces + DESCRIPTOR_BYTES * trace, 4);
}

export function rangeOf(traces: usize, trace: i32): u32 {
  return load<u32>(traces + DESCRIPTOR_BYTES * trace, 8);
}

/** Takes in a trace that has just been put into memory, and gives the address for the next. */
export function admit(traces: usize, trace: i32, samples: usize, length: i32, mask: i32): usize {
  for (let at = samples - 2 * TRACE_MARGIN; at < samples; at += 16) v128.store(at, i32x4.splat(0));
  store<u32>(traces + DESCRIPTOR_BYTES * trace, samples);
  store<i32>(traces + DESCRIPTOR_BYTES * trace, length, 4);
  store<u32>(traces + DESCRIPTOR_BYTES * trace, extremes(samples, length, mask), 8);
  return samples + ((2 * (length + TRACE_MARGIN) + 63) & ~63);
}

export function listExtremes(traces: usize, count: i32, lowest: usize, highest: usize): void {
  for (let trace = 0; trace < count; trace++) {
    set(lowest, trace, rangeOf(traces, trace) & 0xffff);
    set(highest, trace, rangeOf(traces, trace) >> 16);
  }
}

export function sampleMean(traces: usize, trace: i32, from: i32, count: i32): f64 {
  return <f64>sampleSum(samplesOf(traces, trace) + 2 * from, count) / count;
}

/** Of the first `count` samples. */
export function sampleVariance(traces: usize, trace: i32, count: i32): f64 {
  const mean = sampleMean(traces, trace, 0, count);
  const samples = samplesOf(traces, trace);
  let squares: u64 = 0;
  for (let k = 0; k < count; k++) {
    const x = <u64>load<u16>(samples + (k << 1));
    squares += x * x;
  }
  return (<f64>squares - mean * mean * count) / (count - 1);
}

/** Filters the first `length` samples and gives their highest pedestal. */
export function highestLevel(
  traces: usize,
  trace: i32,
  length: i32,
  polarity: i32,
  baseline: i32,
  filter: i32,
): i32 {
  const samples = samplesOf(traces, trace);
  filterRange(samples, 0, length, polarity, baseline, sampleSum(samples, baseline), filter, FILTERED);
  return filteredAt(peak(FILTERED, 0, length));
}

/** After `highestLevel`: the last sample before it that is below half of it. */
export function halfWay(length: i32): i32 {
  const highest = peak(FILTERED, 0, length);
  return lastBelow(FILTERED, 0, highest, filteredAt(highest) >> 1);
}

/** Adds `scale * (sample - pedestal)` to `length` float32 sums, from sample `origin` on. Past either end, the end sample repeats. */
export function addTrace(
  traces: usize,
  trace: i32,
  length: i32,
  origin: i32,
  pedestal: f32,
  scale: f32,
  sums: usize,
): void {
  const samples = samplesOf(traces, trace);
  const pedestals = f32x4.splat(pedestal);
  const scales = f32x4.splat(scale);
  for (let k = origin, end = origin + length; k < end; k++, sums += 4) {
    for (const last = min(end, length) - 4; k >= 0 && k < last; k += 4, sums += 16) {
      const x = f32x4.convert_i32x4_s(v128.load16x4_u(samples + (k << 1)));
      v128.store(sums, f32x4.add(v128.load(sums), f32x4.mul(scales, f32x4.sub(x, pedestals))));
    }
    const x = <f32>load<u16>(samples + (max(0, min(k, length - 1)) << 1));
    store<f32>(sums, load<f32>(sums) + scale * (x - pedestal));
  }
}
