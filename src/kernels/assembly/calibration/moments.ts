// Means and covariances of classes of rows, and Fisher's discriminant from them.
import { add, get, set, solve } from "../shared/doubles";
import { storeAsDoubles } from "../shared/lanes";
import { GROUP } from "./rows";

// A class's sums are `stride + 2` float64 lines: the count, the rows' sum, then the lower triangle of their products.

/** Adds four float64 rows, `bytes` apart, each times its factor, to the first `length` entries of a line. */
function addRows(line: usize, length: i32, rows: usize, bytes: usize, a: f64, b: f64, c: f64, d: f64): void {
  const first = f64x2.splat(a);
  const second = f64x2.splat(b);
  const third = f64x2.splat(c);
  const fourth = f64x2.splat(d);
  for (const end = line + (length << 3); line < end; line += 16, rows += 16) {
    const front = f64x2.add(f64x2.mul(first, v128.load(rows)), f64x2.mul(second, v128.load(rows + bytes)));
    const back = f64x2.add(
      f64x2.mul(third, v128.load(rows + 2 * bytes)),
      f64x2.mul(fourth, v128.load(rows + 3 * bytes)),
    );
    v128.store(line, f64x2.add(v128.load(line), f64x2.add(front, back)));
  }
}

/** Each row of a group joins its class (1), leaves it (-1), or is not there (0). */
const SIGNS = memory.data(8 * GROUP, 16);

function addGroup(group: usize, columns: i32, stride: i32, sums: usize): void {
  const bytes = <usize>(stride << 3);
  const a = get(SIGNS, 0);
  const b = get(SIGNS, 1);
  const c = get(SIGNS, 2);
  const d = get(SIGNS, 3);
  add(sums, 0, a + b + c + d);
  addRows((sums += bytes), columns, group, bytes, a, b, c, d);
  for (let i = 0; i < columns; i++) {
    const first = a * get(group, i);
    const second = b * get(group, stride + i);
    const third = c * get(group, 2 * stride + i);
    addRows((sums += bytes), i + 1, group, bytes, first, second, third, d * get(group, 3 * stride + i));
  }
}

/**
 * Moves the rows whose class changed between the classes' sums; -1 is no class. `group` is scratch for `GROUP`
 * float64 rows, and must hold finite numbers. Returns how many rows moved.
 */
export function reassign(
  table: usize,
  rows: i32,
  columns: i32,
  stride: i32,
  classes: i32,
  current: usize,
  next: usize,
  group: usize,
  sums: usize,
): i32 {
  for (let label = 0; label < classes; label++, sums += ((stride + 2) * stride) << 3) {
    let held = 0;
    for (let row = 0; row < rows; row++) {
      const sign = <i32>(load<i8>(next + row) == label) - <i32>(load<i8>(current + row) == label);
      if (sign == 0) continue;
      for (let k = 0; k < stride; k += 4)
        storeAsDoubles(group + ((held * stride + k) << 3), v128.load(table + ((row * stride + k) << 2)));
      set(SIGNS, held, sign);
      held = (held + 1) % GROUP;
      if (held == 0) addGroup(group, columns, stride, sums);
    }
    if (held == 0) continue;
    for (; held < GROUP; held++) set(SIGNS, held, 0);
    addGroup(group, columns, stride, sums);
  }
  let moved = 0;
  for (let row = 0; row < rows; row++) moved += <i32>(load<i8>(next + row) != load<i8>(current + row));
  memory.copy(current, next, rows);
  return moved;
}

/** From a class's sums: its mean, followed by its square covariance matrix. Returns its count. */
export function meanAndCovariance(sums: usize, columns: i32, stride: i32, out: usize): f64 {
  const count = get(sums, 0);
  for (let i = 0; i < columns; i++) {
    set(out, i, get(sums, stride + i) / count);
    for (let k = 0; k <= i; k++) {
      const covariance = get(sums, (i + 2) * stride + k) / count - get(out, i) * get(out, k);
      set(out, (i + 1) * columns + k, covariance);
      set(out, (k + 1) * columns + i, covariance);
    }
  }
  return count;
}

/** Turns `gap` into Fisher's weights for a blend of two covariance matrices, and spoils the first. */
export function fisherWeights(
  zero: usize,
  one: usize,
  size: i32,
  shrinkage: f64,
  balance: f64,
  gap: usize,
): void {
  for (let i = 0; i < size; i++) {
    for (let k = 0, at = i * size; k <= i; k++, at++) {
      const value = (1 - balance) * get(zero, at) + balance * get(one, at);
      set(zero, at, i == k ? max(value, 0) + 1e-12 : (1 - shrinkage) * value);
    }
  }
  solve(zero, size, gap);
}
