// From raw traces to their mean, and from a measured pulse to a row of a table.
import { extremes, sampleSum } from "../pulse";
import { add } from "../shared/doubles";
import { loadAsFloats } from "../shared/lanes";

/** Readies a trace that has just been put into memory for the filter, and gives its `extremes`. */
export function admit(samples: usize, length: i32, mask: i32, margin: i32): u32 {
  for (let at = samples - 2 * margin; at < samples; at += 16) v128.store(at, i32x4.splat(0));
  return extremes(samples, length, mask);
}

/** Reads a byte of every cache line, as WebAssembly has no prefetch. */
export function touch(from: usize, to: usize): i32 {
  let any = 0;
  for (let at = from & ~63; at < to; at += 64) any |= load<u8>(at);
  return any;
}

/** Of the first `count` samples. */
export function sampleVariance(samples: usize, count: i32): f64 {
  const sum = <f64>sampleSum(samples, count);
  let squares: u64 = 0;
  for (let k = 0; k < count; k++) {
    const x = <u64>load<u16>(samples + (k << 1));
    squares += x * x;
  }
  return (<f64>squares - (sum * sum) / count) / (count - 1);
}

/** Adds `scale * (sample - level)` to `length` float32 sums, from sample `origin` on. Past either end, the end sample repeats. */
export function addTrace(
  samples: usize,
  length: i32,
  origin: i32,
  level: f32,
  scale: f32,
  sums: usize,
): void {
  const levels = f32x4.splat(level);
  const scales = f32x4.splat(scale);
  for (let k = origin, end = origin + length; k < end; k++, sums += 4) {
    for (const last = min(end, length) - 4; k >= 0 && k < last; k += 4, sums += 16) {
      const x = f32x4.convert_i32x4_s(v128.load16x4_u(samples + (k << 1)));
      v128.store(sums, f32x4.add(v128.load(sums), f32x4.mul(scales, f32x4.sub(x, levels))));
    }
    const x = <f32>load<u16>(samples + (max(0, min(k, length - 1)) << 1));
    store<f32>(sums, load<f32>(sums) + scale * (x - level));
  }
}

/** Moves the segments of a filtered window later by `phase` of a sample. */
export function shiftSums(window: usize, lengths: usize, count: i32, phase: f64, sums: usize): void {
  for (let segment = 0; segment < count; segment++) {
    const leaving = load<i32>(window);
    window += load<i32>(lengths + (segment << 2)) << 2;
    add(sums, segment, phase * (load<i32>(window) - leaving));
  }
}

/** A row of `stride` columns: each segment's sum times its float32 factor, over the normaliser. */
export function normalise(sums: usize, factors: usize, stride: i32, normaliser: f64, row: usize): void {
  const scale = f32x4.splat(<f32>(1 / normaliser));
  for (let at: usize = 0, end = <usize>(stride << 2); at < end; at += 16)
    v128.store(row + at, f32x4.mul(f32x4.mul(loadAsFloats(sums + 2 * at), v128.load(factors + at)), scale));
}
