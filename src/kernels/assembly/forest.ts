// Trees without branches: every node is evaluated for a whole block of events, four to a vector, and picks the
// address of a leaf from its two children. Inputs first become keys, which compare as signed 32-bit numbers.

export const BLOCK: i32 = 256;
const LANE_BYTES: usize = 4 * BLOCK;

/** A key's column is followed by its twin; they differ only in putting a missing value lowest or highest. */
function storeKeys(keys: usize, key: v128, missing: v128): void {
  v128.store(keys, v128.bitselect(i32x4.splat(i32.MIN_VALUE), key, missing));
  v128.store(keys, v128.bitselect(i32x4.splat(i32.MAX_VALUE), key, missing), LANE_BYTES);
}

function lowWords(first: v128, second: v128): v128 {
  return i32x4.shuffle(first, second, 0, 2, 4, 6);
}

/** A float32's bits in the floats' order. */
export function floatKeys(values: usize, keys: usize): void {
  for (let at: usize = 0; at < LANE_BYTES; at += 16) {
    const first = f32x4.demote_f64x2_zero(v128.load(values + 2 * at));
    const second = f32x4.demote_f64x2_zero(v128.load(values + 2 * at, 16));
    const x = i64x2.shuffle(first, second, 0, 2);
    storeKeys(keys + at, v128.xor(x, i32x4.shr_u(i32x4.shr_s(x, 31), 1)), f32x4.ne(x, x));
  }
}

/** Adding this leaves a whole number in the low word of a double. */
const ALIGNER: f64 = 6755399441055744.0;

function clampedSteps(x: v128, scale: v128, least: v128, greatest: v128, offset: v128): v128 {
  return f64x2.add(f64x2.pmin(greatest, f64x2.pmax(least, f64x2.floor(f64x2.mul(x, scale)))), offset);
}

/** `floor(value * scale)`, clamped, plus `offset`. */
export function fixedKeys(
  values: usize,
  keys: usize,
  scale: f64,
  least: f64,
  greatest: f64,
  offset: f64,
): void {
  const factor = f64x2.splat(scale);
  const low = f64x2.splat(least);
  const high = f64x2.splat(greatest);
  const shift = f64x2.splat(offset + ALIGNER);
  for (let at: usize = 0; at < LANE_BYTES; at += 16) {
    const x = v128.load(values + 2 * at);
    const y = v128.load(values + 2 * at, 16);
    const key = lowWords(
      inline.always(clampedSteps(x, factor, low, high, shift)),
      inline.always(clampedSteps(y, factor, low, high, shift)),
    );
    inline.always(storeKeys(keys + at, key, lowWords(f64x2.ne(x, x), f64x2.ne(y, y))));
  }
}

/** How many of the ascending `cuts` each value reaches. They are padded with NaN to `2 * half - 1`. */
export function rankKeys(values: usize, keys: usize, cuts: usize, half: usize, toFloat32: bool): void {
  if (toFloat32)
    for (let at: usize = 0; at < 2 * LANE_BYTES; at += 16)
      v128.store(values + at, f64x2.promote_low_f32x4(f32x4.demote_f64x2_zero(v128.load(values + at))));
  memory.fill(keys, 0, LANE_BYTES);
  // One halving at a time for all events, so that no load waits for another.
  for (let step = half; step > 0; step >>= 1) {
    const probes = cuts + 8 * (step - 1);
    for (let at: usize = 0; at < LANE_BYTES; at += 4) {
      const rank = load<usize>(keys + at);
      const reached = load<f64>(values + 2 * at) >= load<f64>(probes + 8 * rank);
      store<usize>(keys + at, rank + step * usize(reached));
    }
  }
  for (let at: usize = 0; at < LANE_BYTES; at += 16) {
    const x = v128.load(values + 2 * at);
    const y = v128.load(values + 2 * at, 16);
    inline.always(storeKeys(keys + at, v128.load(keys + at), lowWords(f64x2.ne(x, x), f64x2.ne(y, y))));
  }
}

// A step is six words: its kind, the keys, the threshold, the low and the high side, and where the result goes.
// A side is the address of a column, or of a leaf if the kind has its bit.
export const LOW_IS_LEAF: i32 = 1;
export const HIGH_IS_LEAF: i32 = 2;
/** Adds the leaves that the low side's column points to into a column of doubles. */
export const ADD_LEAVES: i32 = 4;

function choose(step: usize, lowIsLeaf: bool, highIsLeaf: bool): void {
  const keys = load<usize>(step, 4);
  const threshold = v128.load32_splat(step, 8);
  const low = load<usize>(step, 12);
  const high = load<usize>(step, 16);
  const result = load<usize>(step, 20);
  const lowLeaf = i32x4.splat(i32(low));
  const highLeaf = i32x4.splat(i32(high));
  for (let at: usize = 0; at < LANE_BYTES; at += 16) {
    const above = i32x4.gt_s(v128.load(keys + at), threshold);
    const ifLow = lowIsLeaf ? lowLeaf : v128.load(low + at);
    const ifHigh = highIsLeaf ? highLeaf : v128.load(high + at);
    v128.store(result + at, v128.bitselect(ifHigh, ifLow, above));
  }
}

function addLeaves(leaves: usize, sums: usize): void {
  for (const end = leaves + LANE_BYTES; leaves < end; leaves += 16, sums += 32) {
    const first = v128.load64_lane(load<usize>(leaves, 4), v128.load64_zero(load<usize>(leaves)), 1);
    const second = v128.load64_lane(load<usize>(leaves, 12), v128.load64_zero(load<usize>(leaves, 8)), 1);
    v128.store(sums, f64x2.add(v128.load(sums), first));
    v128.store(sums, f64x2.add(v128.load(sums, 16), second), 16);
  }
}

export function run(step: usize, end: usize): void {
  for (; step < end; step += 24) {
    const kind = load<i32>(step);
    if (kind == ADD_LEAVES) addLeaves(load<usize>(step, 12), load<usize>(step, 20));
    else if (kind == LOW_IS_LEAF) inline.always(choose(step, true, false));
    else if (kind == HIGH_IS_LEAF) inline.always(choose(step, false, true));
    else if (kind == 0) inline.always(choose(step, false, false));
    else inline.always(choose(step, true, true));
  }
}
