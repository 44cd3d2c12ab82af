// The per-event loops of histogram gradient boosting. A histogram cell is two doubles: gradient and curvature.
import { BINS, CELL, fillCells, INPUT_CELLS } from "./shared/histogram";

export { subtract } from "./shared/histogram";

/** Bin 0 is NaN; any other value gets 1 + the number of `cuts` (255 floats, padded with NaN) at or below it. */
export function assignBins(
  values: usize,
  count: usize,
  cuts: usize,
  column: usize,
  row: usize,
  stride: usize,
): void {
  for (let k: usize = 0; k < count; k++) {
    const value = load<f32>(values + k * 4);
    let below: usize = 0;
    for (let step: usize = BINS / 2; step > 0; step >>= 1) {
      below += step & (0 - usize(load<f32>(cuts + (below + step - 1) * 4) <= value));
    }
    const bin: usize = isNaN(value) ? 0 : below + 1;
    store<u8>(column + k, bin);
    store<u8>(row + k * stride, bin);
  }
}

/** e^x for |x| <= 30, as a power of two times a Taylor series; the same bits on every machine. */
function exponential(x: v128): v128 {
  const whole = f32x4.nearest(f32x4.mul(x, f32x4.splat(Mathf.LOG2E)));
  const rest = f32x4.sub(x, f32x4.mul(whole, f32x4.splat(Mathf.LN2)));
  let series = f32x4.add(f32x4.mul(rest, f32x4.splat(1.0 / 120)), f32x4.splat(1.0 / 24));
  series = f32x4.add(f32x4.mul(series, rest), f32x4.splat(1.0 / 6));
  series = f32x4.add(f32x4.mul(series, rest), f32x4.splat(0.5));
  series = f32x4.add(f32x4.mul(series, rest), f32x4.splat(1));
  series = f32x4.add(f32x4.mul(series, rest), f32x4.splat(1));
  // Adding 1.5 * 2^23 leaves a whole number in the low bits, from where it is shifted into the exponent.
  return i32x4.add(series, i32x4.shl(f32x4.add(whole, f32x4.splat(12582912)), 23));
}

/** Starts a tree: lists every event in `order`, and finds the logistic loss's slopes. Background weights are negated. */
export function startTree(logits: usize, weights: usize, slopes: usize, order: usize, count: usize): void {
  const one = f32x4.splat(1);
  let events = i32x4(0, 1, 2, 3);
  for (let at: usize = 0; at < count * 4; at += 16) {
    const weight = v128.load(weights + at);
    const size = f32x4.abs(weight);
    const margin = v128.xor(v128.load(logits + at), v128.xor(weight, size));
    const limited = f32x4.pmin(f32x4.pmax(margin, f32x4.splat(-30)), f32x4.splat(30));
    const miss = f32x4.div(one, f32x4.add(one, exponential(limited)));
    const gradient = f32x4.mul(weight, miss);
    const curvature = f32x4.mul(f32x4.mul(size, miss), f32x4.sub(one, miss));
    v128.store(slopes + at * 2, v128.shuffle<f32>(gradient, curvature, 0, 4, 1, 5));
    v128.store(slopes + at * 2, v128.shuffle<f32>(gradient, curvature, 2, 6, 3, 7), 16);
    v128.store(order + at, events);
    events = i32x4.add(events, i32x4.splat(4));
  }
}

export function fill(
  from: usize,
  to: usize,
  blocks: usize,
  events: usize,
  inputs: i32,
  slopes: usize,
  cells: usize,
): void {
  fillCells<f32>(from, to, blocks, events, inputs, slopes, cells);
}

/**
 * Writes eight doubles to `best`: the split's score, its input (-1 if there is none), its first high bin, whether
 * NaN goes high, and the low side's and the whole node's sums. Ties go to the first input and the lowest cut.
 */
export function findSplit(
  cells: usize,
  binCounts: usize,
  inputs: i32,
  ridge: f64,
  least: f64,
  best: usize,
): void {
  let total = f64x2.splat(0);
  for (let bin: usize = 0; bin < load<usize>(binCounts); bin++)
    total = f64x2.add(total, v128.load(cells + bin * CELL));
  store<f64>(best, -1, 8);
  v128.store(best, total, 48);
  let record: f64 = 0;
  for (let input = 0; input < inputs; input++) {
    const first = cells + usize(input) * INPUT_CELLS;
    const bins = load<usize>(binCounts + input * 4);
    const sides = load<f64>(first, 8) > 0 ? 2 : 1;
    for (let missingHigh = 0; missingHigh < sides; missingHigh++) {
      let low = missingHigh ? f64x2.splat(0) : v128.load(first);
      for (let bin: usize = 1; bin < bins; bin++) {
        const high = f64x2.sub(total, low);
        const gradients = v128.shuffle<f64>(low, high, 0, 2);
        const curvatures = v128.shuffle<f64>(low, high, 1, 3);
        const scores = f64x2.div(f64x2.mul(gradients, gradients), f64x2.add(curvatures, f64x2.splat(ridge)));
        const score = f64x2.extract_lane(scores, 0) + f64x2.extract_lane(scores, 1);
        if (score > record && i64x2.all_true(f64x2.ge(curvatures, f64x2.splat(least)))) {
          record = score;
          store<f64>(best, score);
          store<f64>(best, input, 8);
          store<f64>(best, f64(bin), 16);
          store<f64>(best, missingHigh, 24);
          v128.store(best, low, 32);
        }
        low = f64x2.add(low, v128.load(first + bin * CELL));
      }
    }
  }
}

/** 1 or 0. Subtracting `missingHigh` wraps the NaN bin round to the top. */
function goesHigh(bin: u32, firstHigh: u32, missingHigh: u32): usize {
  return usize(((bin - missingHigh) & 255) >= firstHigh - missingHigh);
}

/** Moves the low side's events to the front, keeping their order, and gives the address of the first high one. */
export function divide(
  from: usize,
  to: usize,
  column: usize,
  firstHigh: u32,
  missingHigh: u32,
  spare: usize,
): usize {
  let low = from;
  let high = spare;
  for (let at = from; at < to; at += 4) {
    const event = load<usize>(at);
    const step = inline.always(goesHigh(load<u8>(column + event), firstHigh, missingHigh)) * 4;
    store<usize>(low, event);
    store<usize>(high, event);
    high += step;
    low += 4 - step;
  }
  memory.copy(low, spare, high - spare);
  return low;
}

/** Adds one of the two floats at `steps` to each event's logit, by its side of a split. */
export function advance(
  from: usize,
  to: usize,
  column: usize,
  firstHigh: u32,
  missingHigh: u32,
  steps: usize,
  logits: usize,
): void {
  for (let at = from; at < to; at += 4) {
    const event = load<usize>(at);
    const side = inline.always(goesHigh(load<u8>(column + event), firstHigh, missingHigh));
    store<f32>(logits + event * 4, load<f32>(logits + event * 4) + load<f32>(steps + side * 4));
  }
}
