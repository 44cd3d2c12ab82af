// The per-sample loops of the pulse front end. Arrays are padded, so a loop may overrun by one vector.

/** Lane i becomes the sum of lanes 0..i. */
function scan(v: v128): v128 {
  const zero = i32x4.splat(0);
  v = i32x4.add(v, i32x4.shuffle(zero, v, 3, 4, 5, 6));
  return i32x4.add(v, i32x4.shuffle(zero, v, 2, 3, 4, 5));
}

function lastLane(v: v128): v128 {
  return i32x4.shuffle(v, v, 3, 3, 3, 3);
}

function largestLane(v: v128): i32 {
  v = i32x4.max_s(v, i32x4.shuffle(v, v, 2, 3, 0, 1));
  return max(i32x4.extract_lane(v, 0), i32x4.extract_lane(v, 1));
}

/** The lowest raw sample in the low half of the result, the highest in the high half. */
export function extremes(samples: usize, length: i32): u32 {
  let lows = i16x8.splat(-1);
  let highs = i16x8.splat(0);
  let k = 0;
  for (; k + 8 <= length; k += 8) {
    const x = v128.load(samples + (k << 1));
    lows = i16x8.min_u(lows, x);
    highs = i16x8.max_u(highs, x);
  }
  lows = v128.not(lows);
  let low =
    0xffff - largestLane(i32x4.max_s(i32x4.extend_low_i16x8_u(lows), i32x4.extend_high_i16x8_u(lows)));
  let high = largestLane(i32x4.max_s(i32x4.extend_low_i16x8_u(highs), i32x4.extend_high_i16x8_u(highs)));
  for (; k < length; k++) {
    const x = <i32>load<u16>(samples + (k << 1));
    low = min(low, x);
    high = max(high, x);
  }
  return low | (high << 16);
}

/**
 * Baseline subtraction and two moving sums, as a second difference summed twice. `centred` is scratch with
 * 2 * `width` zeros before it. The sums may wrap on the way: the result fits, so it is exact.
 */
export function condition(
  samples: usize,
  length: i32,
  polarity: i32,
  baseline: i32,
  width: i32,
  centred: usize,
  filtered: usize,
): void {
  let baselineSum = 0;
  for (let k = 0; k < baseline; k++) baselineSum += load<u16>(samples + (k << 1));
  const gain = i32x4.splat(polarity * baseline);
  const level = i32x4.splat(polarity * baselineSum);
  for (let k = 0; k < length; k += 4) {
    v128.store(centred + (k << 2), i32x4.sub(i32x4.mul(v128.load16x4_u(samples + (k << 1)), gain), level));
  }
  const lag = <usize>(width << 2);
  let slope = i32x4.splat(0);
  let value = slope;
  for (let at: usize = 0, end = <usize>(length << 2); at < end; at += 16) {
    const here = centred + at;
    const outer = i32x4.add(v128.load(here), v128.load(here - 2 * lag));
    const curvature = i32x4.sub(outer, i32x4.shl(v128.load(here - lag), 1));
    slope = i32x4.add(scan(curvature), lastLane(slope));
    value = i32x4.add(scan(slope), lastLane(value));
    v128.store(filtered + at, value);
  }
}

/** The first index of the largest value in [from, to). */
export function peak(filtered: usize, from: i32, to: i32): i32 {
  let tops = i32x4.splat(i32.MIN_VALUE);
  let k = from;
  for (; k + 8 <= to; k += 8) {
    const at = filtered + (k << 2);
    tops = i32x4.max_s(tops, i32x4.max_s(v128.load(at), v128.load(at, 16)));
  }
  let top = largestLane(tops);
  for (; k < to; k++) top = max(top, load<i32>(filtered + (k << 2)));
  const wanted = i32x4.splat(top);
  let hits = 0;
  for (k = from; hits == 0; k += 4) hits = i32x4.bitmask(i32x4.eq(v128.load(filtered + (k << 2)), wanted));
  return k - 4 + ctz(hits);
}

/** The last index in [from, to) whose value is below `threshold`, or -1. */
export function lastBelow(filtered: usize, from: i32, to: i32, threshold: i32): i32 {
  const limit = i32x4.splat(threshold);
  for (let k = to - 4; k + 4 > from; k -= 4) {
    const hits = i32x4.bitmask(i32x4.lt_s(v128.load(filtered + (k << 2)), limit));
    if (hits != 0) {
      const found = k + 31 - clz(hits);
      return found >= from ? found : -1;
    }
  }
  return -1;
}

/** Exact sums of `count` neighbouring segments, as doubles. Returns the largest magnitude of any sample. */
export function segmentSums(window: usize, lengths: usize, count: i32, sums: usize): i32 {
  let tops = i32x4.splat(0);
  let top = 0;
  for (let segment = 0; segment < count; segment++) {
    const end = window + (load<i32>(lengths + (segment << 2)) << 2);
    let pairs = i64x2.splat(0);
    for (; window + 16 <= end; window += 16) {
      const y = v128.load(window);
      tops = i32x4.max_s(tops, i32x4.abs(y));
      pairs = i64x2.add(pairs, i64x2.add(i64x2.extend_low_i32x4_s(y), i64x2.extend_high_i32x4_s(y)));
    }
    let sum = i64x2.extract_lane(pairs, 0) + i64x2.extract_lane(pairs, 1);
    for (; window < end; window += 4) {
      const y = load<i32>(window);
      top = max(top, abs(y));
      sum += y;
    }
    store<f64>(sums + (segment << 3), <f64>sum);
  }
  return max(top, largestLane(tops));
}

/** The largest rise of the slope from one step to the next, on the grid from, from + step, ... up to `last`. */
export function kink(filtered: usize, from: i32, last: i32, step: i32): i32 {
  let top = 0;
  for (let k = from + 2 * step; k <= last; k += step) {
    const middle = load<i32>(filtered + ((k - step) << 2));
    const before = middle - load<i32>(filtered + ((k - 2 * step) << 2));
    top = max(top, load<i32>(filtered + (k << 2)) - middle - max(before, 0));
  }
  return top;
}
