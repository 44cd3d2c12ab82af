// Four float32 powers and logarithms at once, good to about 2e-7.

function horner(sum: v128, x: v128, coefficient: f32): v128 {
  return f32x4.add(f32x4.mul(sum, x), f32x4.splat(coefficient));
}

/** 2^x for x up to 127. Below -60 it is 0, since products of smaller numbers could be subnormal, which is slow. */
export function exp2(x: v128): v128 {
  // Adding 1.5 * 2^23 rounds to a whole number and leaves it in the low bits.
  const magic = f32x4.splat(12582912);
  const shifted = f32x4.add(x, magic);
  const rest = f32x4.mul(f32x4.sub(x, f32x4.sub(shifted, magic)), f32x4.splat(Mathf.LN2));
  let series = horner(f32x4.splat(1.0 / 720), rest, 1.0 / 120);
  series = horner(horner(horner(series, rest, 1.0 / 24), rest, 1.0 / 6), rest, 0.5);
  series = horner(horner(series, rest, 1), rest, 1);
  return v128.and(i32x4.add(series, i32x4.shl(shifted, 23)), f32x4.gt(x, f32x4.splat(-60)));
}

/** For positive x; 0 gives -127. */
export function log2(x: v128): v128 {
  const one = f32x4.splat(1);
  const exponent = i32x4.shr_s(i32x4.sub(x, f32x4.splat(Mathf.SQRT1_2)), 23);
  const mantissa = i32x4.sub(x, i32x4.shl(exponent, 23));
  // ln m = 2 artanh((m - 1) / (m + 1))
  const s = f32x4.div(f32x4.sub(mantissa, one), f32x4.add(mantissa, one));
  const square = f32x4.mul(s, s);
  const series = horner(horner(horner(f32x4.splat(1.0 / 7), square, 0.2), square, 1.0 / 3), square, 1);
  const fraction = f32x4.mul(series, f32x4.mul(s, f32x4.splat(2 * Mathf.LOG2E)));
  return f32x4.add(f32x4.convert_i32x4_s(exponent), fraction);
}
