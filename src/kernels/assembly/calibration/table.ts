// Sums along the rows and the columns of a table of pulse shapes.
import { get, set } from "../shared/doubles";
import { loadPair, storeAsDoubles, sumOfDoubles } from "../shared/lanes";
import { addSquare, flush, GROUP, laneSums } from "./rows";
import { quantile } from "./statistics";

/** Rows between two flushes of a float32 sum into its float64 total, which keeps the rounding error flat. */
const BLOCK = 128;

export function copyRows(table: usize, stride: i32, chosen: usize, count: i32, out: usize): void {
  const bytes = <usize>(stride << 2);
  for (let k = 0; k < count; k++, out += bytes) {
    const row = table + <usize>load<i32>(chosen + (k << 2)) * bytes;
    for (let at: usize = 0; at < bytes; at += 16) v128.store(out + at, v128.load(row + at));
  }
}

/** `offset + scale *` each row's scalar product with float64 weights. */
export function project(
  table: usize,
  rows: i32,
  stride: i32,
  weights: usize,
  scale: f64,
  offset: f64,
  out: usize,
): void {
  const bytes = <usize>(stride << 2);
  for (let row = 0; row < rows; row += 2, table += 2 * bytes) {
    let a = f64x2.splat(0);
    let b = a;
    for (let at: usize = 0; at < bytes; at += 16) {
      const front = v128.load(weights + 2 * at);
      const back = v128.load(weights + 2 * at, 16);
      a = f64x2.add(a, products(table + at, front, back));
      b = f64x2.add(b, products(table + bytes + at, front, back));
    }
    set(out, row, offset + scale * sumOfDoubles(a));
    set(out, row + 1, offset + scale * sumOfDoubles(b));
  }
}

function products(at: usize, front: v128, back: v128): v128 {
  return f64x2.add(f64x2.mul(loadPair(at), front), f64x2.mul(loadPair(at + 8), back));
}

/** Each row's Euclidean distance from a float32 centre (eq. 12). */
export function distances(table: usize, rows: i32, stride: i32, centre: usize, out: usize): void {
  const bytes = <usize>(stride << 2);
  for (let row = 0; row < rows; row += GROUP, table += <usize>GROUP * bytes) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let at: usize = 0; at < bytes; at += 16) {
      const own = v128.load(centre + at);
      a = addSquare(a, v128.load(table + at), own);
      b = addSquare(b, v128.load(table + bytes + at), own);
      c = addSquare(c, v128.load(table + 2 * bytes + at), own);
      d = addSquare(d, v128.load(table + 3 * bytes + at), own);
    }
    storeAsDoubles(out + (row << 3), f32x4.sqrt(laneSums(a, b, c, d)));
  }
}

/** Each column's sum of weight * (row - centre), or with `squared` of weight * (row - centre)^2, as in eq. 7. */
export function columnSums(
  table: usize,
  rows: i32,
  stride: i32,
  centre: usize,
  weights: usize,
  squared: bool,
  partial: usize,
  sums: usize,
): void {
  const bytes = <usize>(stride << 2);
  for (let row = 0; row < rows; row++, table += bytes) {
    const weight = get(weights, row);
    if (abs(weight) >= 1e-16) {
      const factor = f32x4.splat(<f32>weight);
      for (let at: usize = 0; at < bytes; at += 16) {
        const deviation = f32x4.sub(v128.load(table + at), v128.load(centre + at));
        let term = f32x4.mul(factor, deviation);
        if (squared) term = f32x4.mul(term, deviation);
        v128.store(partial + at, f32x4.add(v128.load(partial + at), term));
      }
    }
    if (row % BLOCK == BLOCK - 1 || row == rows - 1) flush(partial, sums, stride);
  }
}

/** Over the chosen rows. `scratch` holds `count` doubles. */
export function columnMedians(
  table: usize,
  columns: i32,
  stride: i32,
  chosen: usize,
  count: i32,
  scratch: usize,
  out: usize,
): void {
  for (let column = 0; column < columns; column++) {
    for (let k = 0; k < count; k++)
      set(scratch, k, load<f32>(table + ((load<i32>(chosen + (k << 2)) * stride + column) << 2)));
    set(out, column, quantile(scratch, 0, count, 0.5));
  }
}
