// Loops over a table of pulse shapes: float32 rows of `stride` columns, a multiple of 8, padded with zeros.

/** Rows between two flushes of a float32 sum into its float64 total, which keeps the rounding error flat. */
const BLOCK = 128;

function laneSum(v: v128): f64 {
  return (
    <f64>f32x4.extract_lane(v, 0) +
    <f64>f32x4.extract_lane(v, 1) +
    <f64>f32x4.extract_lane(v, 2) +
    <f64>f32x4.extract_lane(v, 3)
  );
}

/** Two neighbouring float32 values as doubles. */
function loadPair(at: usize): v128 {
  return f64x2.promote_low_f32x4(v128.load64_zero(at));
}

function squaredDistance(row: usize, centre: usize, bytes: usize): f64 {
  let even = f32x4.splat(0);
  let odd = even;
  for (let at: usize = 0; at < bytes; at += 32) {
    const a = f32x4.sub(v128.load(row + at), v128.load(centre + at));
    const b = f32x4.sub(v128.load(row + at, 16), v128.load(centre + at, 16));
    even = f32x4.add(even, f32x4.mul(a, a));
    odd = f32x4.add(odd, f32x4.mul(b, b));
  }
  return laneSum(f32x4.add(even, odd));
}

/** Adds float32 partial sums to float64 totals, and clears them. */
function flush(partial: usize, totals: usize, values: i32): void {
  for (let k = 0; k < values; k += 2) {
    const total = totals + (k << 3);
    v128.store(total, f64x2.add(v128.load(total), loadPair(partial + (k << 2))));
  }
  memory.fill(partial, 0, values << 2);
}

/** Each row's scalar product with float64 weights. */
export function project(table: usize, rows: i32, stride: i32, weights: usize, out: usize): void {
  for (let row = 0; row < rows; row++, table += stride << 2) {
    let even = f64x2.splat(0);
    let odd = even;
    for (let k = 0; k < stride; k += 4) {
      const weight = weights + (k << 3);
      even = f64x2.add(even, f64x2.mul(loadPair(table + (k << 2)), v128.load(weight)));
      odd = f64x2.add(odd, f64x2.mul(loadPair(table + (k << 2) + 8), v128.load(weight, 16)));
    }
    even = f64x2.add(even, odd);
    store<f64>(out + (row << 3), f64x2.extract_lane(even, 0) + f64x2.extract_lane(even, 1));
  }
}

/** Each row's Euclidean distance from a float32 centre (eq. 12). */
export function distances(table: usize, rows: i32, stride: i32, centre: usize, out: usize): void {
  for (let row = 0; row < rows; row++, table += stride << 2) {
    store<f64>(out + (row << 3), Math.sqrt(squaredDistance(table, centre, stride << 2)));
  }
}

/** Moments are `stride + 2` float64 lines: the count, the sums, then the lower triangle of the products. */
function addToMoments(row: usize, columns: i32, stride: i32, moments: usize, sign: f64): void {
  store<f64>(moments, load<f64>(moments) + sign);
  for (let i = -1; i < columns; i++) {
    const factor = f64x2.splat(i < 0 ? sign : sign * <f64>load<f32>(row + (i << 2)));
    const line = moments + (((i + 2) * stride) << 3);
    for (let k = 0, last = i < 0 ? columns - 1 : i; k <= last; k += 2) {
      const at = line + (k << 3);
      v128.store(at, f64x2.add(v128.load(at), f64x2.mul(factor, loadPair(row + (k << 2)))));
    }
  }
}

/** Moves the rows whose class changed between the classes' moments; -1 is no class. Returns how many moved. */
export function reassign(
  table: usize,
  rows: i32,
  columns: i32,
  stride: i32,
  current: usize,
  next: usize,
  moments: usize,
): i32 {
  const size = ((stride + 2) * stride) << 3;
  let moved = 0;
  for (let row = 0; row < rows; row++, table += stride << 2) {
    const from = <i32>load<i8>(current + row);
    const to = <i32>load<i8>(next + row);
    if (from == to) continue;
    if (from >= 0) addToMoments(table, columns, stride, moments + from * size, -1);
    if (to >= 0) addToMoments(table, columns, stride, moments + to * size, 1);
    store<i8>(current + row, to);
    moved++;
  }
  return moved;
}

/** Eq. 3 for one row. Returns the largest change of a membership. */
function updateMemberships(
  row: usize,
  bytes: usize,
  clusters: i32,
  centres: usize,
  power: f64,
  u: usize,
): f64 {
  const ratios = memory.data(256, 8);
  let nearest = Infinity;
  for (let j = 0; j < clusters; j++) {
    const distance = max(squaredDistance(row, centres + <usize>j * bytes, bytes), 1e-300);
    store<f64>(ratios + (j << 3), distance);
    nearest = min(nearest, distance);
  }
  let total = 0.0;
  for (let j = 0; j < clusters; j++) {
    const distance = load<f64>(ratios + (j << 3));
    const ratio = distance == nearest ? 1.0 : Math.pow(nearest / distance, power);
    store<f64>(ratios + (j << 3), ratio);
    total += ratio;
  }
  let change = 0.0;
  for (let j = 0; j < clusters; j++) {
    const membership = load<f64>(ratios + (j << 3)) / total;
    change = max(change, abs(membership - load<f64>(u + (j << 3))));
    store<f64>(u + (j << 3), membership);
  }
  return change;
}

/**
 * One round of fuzzy c-means in one pass over the table: new memberships from `centres` (none if that is 0), then
 * each cluster's sum of u^m * row in `sums` and of u^m in `sizes`. Returns the largest change of a membership.
 */
export function fuzzyRound(
  table: usize,
  rows: i32,
  stride: i32,
  clusters: i32,
  fuzziness: f64,
  centres: usize,
  memberships: usize,
  partial: usize,
  sums: usize,
  sizes: usize,
): f64 {
  const bytes = <usize>(stride << 2);
  let change = 0.0;
  for (let row = 0; row < rows; row++, table += bytes) {
    const u = memberships + ((row * clusters) << 3);
    if (centres)
      change = max(change, updateMemberships(table, bytes, clusters, centres, 1 / (fuzziness - 1), u));
    for (let j = 0; j < clusters; j++) {
      const weight = Math.pow(load<f64>(u + (j << 3)), fuzziness);
      // Such a row is lost in the rounding, and its products could be subnormal, which is slow.
      if (weight < 1e-12) continue;
      store<f64>(sizes + (j << 3), load<f64>(sizes + (j << 3)) + weight);
      const factor = f32x4.splat(<f32>weight);
      for (
        let at = partial + <usize>j * bytes, from = table, end = at + bytes;
        at < end;
        at += 32, from += 32
      ) {
        v128.store(at, f32x4.add(v128.load(at), f32x4.mul(factor, v128.load(from))));
        v128.store(at, f32x4.add(v128.load(at, 16), f32x4.mul(factor, v128.load(from, 16))), 16);
      }
    }
    if (row % BLOCK == BLOCK - 1 || row == rows - 1) flush(partial, sums, clusters * stride);
  }
  return change;
}

/** The numerator of eq. 7 for one cluster: the sum of weight * (row - centre)^2 in each column. */
export function scatter(
  table: usize,
  rows: i32,
  stride: i32,
  centre: usize,
  weights: usize,
  partial: usize,
  sums: usize,
): void {
  const bytes = <usize>(stride << 2);
  for (let row = 0; row < rows; row++, table += bytes) {
    const weight = load<f64>(weights + (row << 3));
    if (weight >= 1e-12) {
      const factor = f32x4.splat(<f32>weight);
      for (let at: usize = 0; at < bytes; at += 16) {
        const d = f32x4.sub(v128.load(table + at), v128.load(centre + at));
        v128.store(partial + at, f32x4.add(v128.load(partial + at), f32x4.mul(factor, f32x4.mul(d, d))));
      }
    }
    if (row % BLOCK == BLOCK - 1 || row == rows - 1) flush(partial, sums, stride);
  }
}
