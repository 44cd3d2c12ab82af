// What the loops over a table of pulse shapes share. Its float32 rows are padded with zeros to a multiple of 4 columns.
import { highHalves, highLanes, loadPair, lowHalves, lowLanes } from "../shared/lanes";

/** Rows are taken this many at a time, which keeps the adders busy. A table has room for whole groups. */
export const GROUP = 4;

export function addSquare(sum: v128, a: v128, b: v128): v128 {
  const difference = f32x4.sub(a, b);
  return f32x4.add(sum, f32x4.mul(difference, difference));
}

/** Lane i is the sum of the ith vector's lanes. */
export function laneSums(a: v128, b: v128, c: v128, d: v128): v128 {
  const front = f32x4.add(lowLanes(a, b), highLanes(a, b));
  const back = f32x4.add(lowLanes(c, d), highLanes(c, d));
  return f32x4.add(lowHalves(front, back), highHalves(front, back));
}

/** Adds float32 partial sums to float64 totals, and clears them. */
export function flush(partial: usize, totals: usize, values: i32): void {
  for (let k = 0; k < values; k += 2) {
    const total = totals + (k << 3);
    v128.store(total, f64x2.add(v128.load(total), loadPair(partial + (k << 2))));
  }
  memory.fill(partial, 0, values << 2);
}
