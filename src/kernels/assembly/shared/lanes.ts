// Operations across the lanes of a vector.

export function largestInteger(v: v128): i32 {
  v = i32x4.max_s(v, i32x4.shuffle(v, v, 2, 3, 0, 1));
  return max(i32x4.extract_lane(v, 0), i32x4.extract_lane(v, 1));
}

export function sumOfIntegers(v: v128): i32 {
  v = i32x4.add(v, i32x4.shuffle(v, v, 2, 3, 0, 1));
  return i32x4.extract_lane(v, 0) + i32x4.extract_lane(v, 1);
}

export function sumOfDoubles(v: v128): f64 {
  return f64x2.extract_lane(v, 0) + f64x2.extract_lane(v, 1);
}

export function sumOfFloats(v: v128): f64 {
  return sumOfDoubles(f64x2.add(f64x2.promote_low_f32x4(v), f64x2.promote_low_f32x4(highHalves(v, v))));
}

// Transposing four vectors takes these two pairs of steps.
export function lowLanes(a: v128, b: v128): v128 {
  return i32x4.shuffle(a, b, 0, 4, 1, 5);
}

export function highLanes(a: v128, b: v128): v128 {
  return i32x4.shuffle(a, b, 2, 6, 3, 7);
}

export function lowHalves(a: v128, b: v128): v128 {
  return i64x2.shuffle(a, b, 0, 2);
}

export function highHalves(a: v128, b: v128): v128 {
  return i64x2.shuffle(a, b, 1, 3);
}

/** Two neighbouring float32 values as doubles. */
export function loadPair(at: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(at));
}

/** Four neighbouring doubles as float32 values. */
export function loadAsFloats(at: usize): v128 {
  return lowHalves(f32x4.demote_f64x2_zero(v128.load(at)), f32x4.demote_f64x2_zero(v128.load(at, 16)));
}

export function storeAsDoubles(at: usize, floats: v128): void {
  v128.store(at, f64x2.promote_low_f32x4(floats));
  v128.store(at, f64x2.promote_low_f32x4(highHalves(floats, floats)), 16);
}
