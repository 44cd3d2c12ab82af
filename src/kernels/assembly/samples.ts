// The readers' loops over the samples of a trace. Doubles are followed by three copies of the last, which are not counted.
import { set } from "./shared/doubles";
import { lowHalves, sumOfDoubles } from "./shared/lanes";

export { extremes } from "./pulse/filter";

/** The least, the greatest, the sum, and 1 if all are whole. */
export const SUMMARY = memory.data(8 * 4, 8);

/** A NaN or an infinity shows in the sum. */
export function summarise(values: usize, count: i32): void {
  let least = v128.load64_splat(values);
  let greatest = least;
  let sums = f64x2.splat(0);
  let fractions = sums;
  for (let k = 0; k < count; k += 4) {
    const a = v128.load(values + (k << 3));
    const b = v128.load(values + (k << 3), 16);
    least = f64x2.pmin(least, f64x2.pmin(a, b));
    greatest = f64x2.pmax(greatest, f64x2.pmax(a, b));
    fractions = v128.or(fractions, v128.or(f64x2.ne(a, f64x2.floor(a)), f64x2.ne(b, f64x2.floor(b))));
    if (k + 4 <= count) sums = f64x2.add(sums, f64x2.add(a, b));
  }
  let sum = sumOfDoubles(sums);
  for (let k = count & ~3; k < count; k++) sum += load<f64>(values + (k << 3));
  set(SUMMARY, 0, min(f64x2.extract_lane(least, 0), f64x2.extract_lane(least, 1)));
  set(SUMMARY, 1, max(f64x2.extract_lane(greatest, 0), f64x2.extract_lane(greatest, 1)));
  set(SUMMARY, 2, sum);
  set(SUMMARY, 3, v128.any_true(fractions) ? 0 : 1);
}

function countPair(at: usize, scale: v128, offset: v128, top: v128): v128 {
  const count = f64x2.floor(f64x2.add(f64x2.mul(v128.load(at), scale), offset));
  return f32x4.demote_f64x2_zero(f64x2.pmin(f64x2.pmax(count, f64x2.splat(0)), top));
}

/** floor(value * scale + offset), kept within 0 to `top`, as 16-bit samples. */
export function toCounts(values: usize, count: i32, scale: f64, offset: f64, top: f64, samples: usize): void {
  const scales = f64x2.splat(scale);
  const offsets = f64x2.splat(offset);
  const tops = f64x2.splat(top);
  // Added to 2^23, a whole number stands in a float's low bits.
  const shift = f32x4.splat(8388608);
  for (let k = 0; k < count; k += 4, values += 32) {
    const floats = lowHalves(
      countPair(values, scales, offsets, tops),
      countPair(values + 16, scales, offsets, tops),
    );
    const counts = i32x4.sub(f32x4.add(floats, shift), shift);
    v128.store64_lane(samples + (k << 1), i16x8.narrow_i32x4_u(counts, counts), 0);
  }
}
