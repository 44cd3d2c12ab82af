// Trees without branches: every node is evaluated for a whole block of events, eight to a vector, and picks the
// number of a leaf from its two children. Inputs first become keys, which compare as signed 16-bit numbers.

export const BLOCK: i32 = 1024;
const COLUMN_BYTES: usize = 2 * BLOCK;

/** Eight 64-bit lanes whose low words are small, as 16 bits each. */
function narrowed(a: v128, b: v128, c: v128, d: v128): v128 {
  return i16x8.narrow_i32x4_s(i32x4.shuffle(a, b, 0, 2, 4, 6), i32x4.shuffle(c, d, 0, 2, 4, 6));
}

/** Adding this leaves a whole number in the low word of a double. */
const ALIGNER: f64 = 6755399441055744.0;

/** pmin and pmax give their first operand if the second is NaN, so the inner one settles where NaN goes. */
function steps(x: v128, least: v128, greatest: v128, aligner: v128, missingHigh: bool): v128 {
  const clamped = missingHigh
    ? f64x2.pmax(least, f64x2.pmin(greatest, x))
    : f64x2.pmin(greatest, f64x2.pmax(least, x));
  return f64x2.add(f64x2.floor(clamped), aligner);
}

function fillGridKeys(values: usize, keys: usize, scale: f64, missingHigh: bool): void {
  const factor = f64x2.splat(scale);
  const least = f64x2.splat(i16.MIN_VALUE);
  const greatest = f64x2.splat(i16.MAX_VALUE);
  const aligner = f64x2.splat(ALIGNER);
  for (const end = keys + COLUMN_BYTES; keys < end; keys += 16, values += 64) {
    const a = inline.always(
      steps(f64x2.mul(v128.load(values, 0), factor), least, greatest, aligner, missingHigh),
    );
    const b = inline.always(
      steps(f64x2.mul(v128.load(values, 16), factor), least, greatest, aligner, missingHigh),
    );
    const c = inline.always(
      steps(f64x2.mul(v128.load(values, 32), factor), least, greatest, aligner, missingHigh),
    );
    const d = inline.always(
      steps(f64x2.mul(v128.load(values, 48), factor), least, greatest, aligner, missingHigh),
    );
    v128.store(keys, inline.always(narrowed(a, b, c, d)));
  }
}

/** `floor(value * scale)`, clamped. NaN gets the highest or the lowest key. */
export function gridKeys(values: usize, keys: usize, scale: f64, missingHigh: bool): void {
  if (missingHigh) inline.always(fillGridKeys(values, keys, scale, true));
  else inline.always(fillGridKeys(values, keys, scale, false));
}

export function roundToFloat32(values: usize): void {
  for (const end = values + 4 * COLUMN_BYTES; values < end; values += 16)
    v128.store(values, f64x2.promote_low_f32x4(f32x4.demote_f64x2_zero(v128.load(values))));
}

function advance(cut: usize, x: f64, step: usize): usize {
  return cut + (step & (0 - usize(x >= load<f64>(cut + step - 8))));
}

/** The lowest key plus how many of the ascending `cuts` each value reaches. NaNs pad the cuts to `2 * half - 1`. */
export function rankKeys(values: usize, keys: usize, cuts: usize, half: usize): void {
  // Four searches side by side, so that no load waits for another.
  for (let at: usize = 0; at < COLUMN_BYTES; at += 8) {
    const x = values + 4 * at;
    let a = cuts;
    let b = cuts;
    let c = cuts;
    let d = cuts;
    for (let step = half << 3; step >= 8; step >>= 1) {
      a = inline.always(advance(a, load<f64>(x), step));
      b = inline.always(advance(b, load<f64>(x, 8), step));
      c = inline.always(advance(c, load<f64>(x, 16), step));
      d = inline.always(advance(d, load<f64>(x, 24), step));
    }
    store<i16>(keys + at, i16.MIN_VALUE + i32((a - cuts) >> 3));
    store<i16>(keys + at, i16.MIN_VALUE + i32((b - cuts) >> 3), 2);
    store<i16>(keys + at, i16.MIN_VALUE + i32((c - cuts) >> 3), 4);
    store<i16>(keys + at, i16.MIN_VALUE + i32((d - cuts) >> 3), 6);
  }
}

function isMissing(x: v128): v128 {
  return f64x2.ne(x, x);
}

/** A copy of `keys` in which NaN has the highest key. */
export function raiseMissing(values: usize, keys: usize, raised: usize): void {
  const highest = i16x8.splat(i16.MAX_VALUE);
  for (let at: usize = 0; at < COLUMN_BYTES; at += 16, values += 64) {
    const missing = narrowed(
      isMissing(v128.load(values)),
      isMissing(v128.load(values, 16)),
      isMissing(v128.load(values, 32)),
      isMissing(v128.load(values, 48)),
    );
    v128.store(raised + at, v128.bitselect(highest, v128.load(keys + at), missing));
  }
}

// A step is ten words: its kind, where its result goes, its keys and threshold, and three for each side. A side
// is a column of leaf numbers, or, if the kind has its bit, a last split: keys, threshold, and the first of two
// neighbouring leaves. Last splits are half of a tree, and so never pass through memory.
const STEP_BYTES: usize = 40;
export const LOW_IS_LAST: i32 = 1;
export const HIGH_IS_LAST: i32 = 2;
/** Adds leaves to a column of sums. After the sums come the first column of leaf numbers, their count, and the leaves. */
export const ADD_LEAVES: i32 = 4;

function leafNumbers(loaded: v128, threshold: v128, firstLeaf: v128, isLast: bool): v128 {
  return isLast ? i16x8.sub(firstLeaf, i16x8.gt_s(loaded, threshold)) : loaded;
}

function choose(step: usize, lowIsLast: bool, highIsLast: bool): void {
  const result = load<usize>(step, 4);
  const keys = load<usize>(step, 8);
  const threshold = v128.load16_splat(step, 12);
  const low = load<usize>(step, 16);
  const lowThreshold = v128.load16_splat(step, 20);
  const lowLeaf = v128.load16_splat(step, 24);
  const high = load<usize>(step, 28);
  const highThreshold = v128.load16_splat(step, 32);
  const highLeaf = v128.load16_splat(step, 36);
  for (let at: usize = 0; at < COLUMN_BYTES; at += 16) {
    const ifLow = inline.always(leafNumbers(v128.load(low + at), lowThreshold, lowLeaf, lowIsLast));
    const ifHigh = inline.always(leafNumbers(v128.load(high + at), highThreshold, highLeaf, highIsLast));
    v128.store(result + at, v128.bitselect(ifHigh, ifLow, i16x8.gt_s(v128.load(keys + at), threshold)));
  }
}

function leafPair(leaves: usize, first: usize, second: usize): v128 {
  return v128.load64_lane(leaves + (second << 3), v128.load64_zero(leaves + (first << 3)), 1);
}

function addLeaves(columns: usize, count: usize, leaves: usize, sums: usize): void {
  for (const end = columns + COLUMN_BYTES; columns < end; columns += 16, sums += 64) {
    let a = v128.load(sums);
    let b = v128.load(sums, 16);
    let c = v128.load(sums, 32);
    let d = v128.load(sums, 48);
    for (let at = columns; at < columns + count * COLUMN_BYTES; at += COLUMN_BYTES) {
      a = f64x2.add(a, inline.always(leafPair(leaves, load<u16>(at, 0), load<u16>(at, 2))));
      b = f64x2.add(b, inline.always(leafPair(leaves, load<u16>(at, 4), load<u16>(at, 6))));
      c = f64x2.add(c, inline.always(leafPair(leaves, load<u16>(at, 8), load<u16>(at, 10))));
      d = f64x2.add(d, inline.always(leafPair(leaves, load<u16>(at, 12), load<u16>(at, 14))));
    }
    v128.store(sums, a);
    v128.store(sums, b, 16);
    v128.store(sums, c, 32);
    v128.store(sums, d, 48);
  }
}

export function run(step: usize, end: usize): void {
  for (; step < end; step += STEP_BYTES) {
    const kind = load<i32>(step);
    if (kind == ADD_LEAVES)
      addLeaves(load<usize>(step, 8), load<usize>(step, 12), load<usize>(step, 16), load<usize>(step, 4));
    else if (kind == LOW_IS_LAST) inline.always(choose(step, true, false));
    else if (kind == HIGH_IS_LAST) inline.always(choose(step, false, true));
    else if (kind == 0) inline.always(choose(step, false, false));
    else inline.always(choose(step, true, true));
  }
}
