// Loops over a table of pulse shapes: float32 rows of `stride` columns, a multiple of 4, padded with zeros.

/** Rows between two flushes of a float32 sum into its float64 total, which keeps the rounding error flat. */
const BLOCK = 128;

/** Rows are taken this many at a time, which keeps the adders busy. A table has room for whole groups. */
const GROUP = 4;
/** For each of up to eight clusters, a group's squared distances and its weights. */
const DISTANCES = memory.data(8 * GROUP * 8, 16);
const WEIGHTS = memory.data(8 * GROUP * 4, 16);

function squared(v: v128): v128 {
  return f32x4.mul(v, v);
}

/** In single precision, like the distances, and at half the cost. */
function power(base: f64, exponent: f64): f64 {
  return Mathf.pow(<f32>base, <f32>exponent);
}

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

/** The squared distances of `GROUP` neighbouring rows from a centre, as doubles at `out`. */
function squaredDistances(rows: usize, bytes: usize, centre: usize, out: usize): void {
  const second = rows + bytes;
  const third = second + bytes;
  const fourth = third + bytes;
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at: usize = 0; at < bytes; at += 16) {
    const own = v128.load(centre + at);
    a = f32x4.add(a, squared(f32x4.sub(v128.load(rows + at), own)));
    b = f32x4.add(b, squared(f32x4.sub(v128.load(second + at), own)));
    c = f32x4.add(c, squared(f32x4.sub(v128.load(third + at), own)));
    d = f32x4.add(d, squared(f32x4.sub(v128.load(fourth + at), own)));
  }
  store<f64>(out, laneSum(a));
  store<f64>(out, laneSum(b), 8);
  store<f64>(out, laneSum(c), 16);
  store<f64>(out, laneSum(d), 24);
}

/** Adds `GROUP` neighbouring rows to `sums`, each times its float32 weight. */
function addWeighted(rows: usize, bytes: usize, weights: usize, sums: usize): void {
  const second = rows + bytes;
  const third = second + bytes;
  const fourth = third + bytes;
  const a = v128.load32_splat(weights);
  const b = v128.load32_splat(weights, 4);
  const c = v128.load32_splat(weights, 8);
  const d = v128.load32_splat(weights, 12);
  for (let at: usize = 0; at < bytes; at += 16) {
    const front = f32x4.add(f32x4.mul(a, v128.load(rows + at)), f32x4.mul(b, v128.load(second + at)));
    const back = f32x4.add(f32x4.mul(c, v128.load(third + at)), f32x4.mul(d, v128.load(fourth + at)));
    v128.store(sums + at, f32x4.add(v128.load(sums + at), f32x4.add(front, back)));
  }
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
    if (row % GROUP == 0) squaredDistances(table, stride << 2, centre, DISTANCES);
    store<f64>(out + (row << 3), Math.sqrt(load<f64>(DISTANCES + ((row % GROUP) << 3))));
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

function distanceOf(member: i32, cluster: i32): f64 {
  return max(load<f64>(DISTANCES + ((cluster * GROUP + member) << 3)), 1e-300);
}

/** A row too light to count would be lost in the rounding, and its products could be subnormal, which is slow. */
function setWeight(member: i32, cluster: i32, weight: f64, sizes: usize): void {
  const kept = weight < 1e-12 ? <f32>0 : <f32>weight;
  store<f32>(WEIGHTS + ((cluster * GROUP + member) << 2), kept);
  store<f64>(sizes + (cluster << 3), load<f64>(sizes + (cluster << 3)) + kept);
}

/** Eq. 3 for one member of a group, and its weights u^m. Returns the largest change of a membership. */
function updateMemberships(member: i32, clusters: i32, fuzziness: f64, u: usize, sizes: usize): f64 {
  const ratios = memory.data(64, 8);
  let nearest = Infinity;
  for (let j = 0; j < clusters; j++) nearest = min(nearest, distanceOf(member, j));
  let total = 0.0;
  for (let j = 0; j < clusters; j++) {
    const distance = distanceOf(member, j);
    const ratio = distance == nearest ? 1.0 : power(nearest / distance, 1 / (fuzziness - 1));
    store<f64>(ratios + (j << 3), ratio);
    total += ratio;
  }
  // u^(m - 1) is (nearest / distance) / total^(m - 1), so one more power serves all clusters.
  const shared = nearest * power(total, 1 - fuzziness);
  let change = 0.0;
  for (let j = 0; j < clusters; j++) {
    const membership = load<f64>(ratios + (j << 3)) / total;
    change = max(change, abs(membership - load<f64>(u + (j << 3))));
    store<f64>(u + (j << 3), membership);
    setWeight(member, j, (membership * shared) / distanceOf(member, j), sizes);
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
  for (let first = 0; first < rows; first += GROUP, table += <usize>GROUP * bytes) {
    if (centres)
      for (let j = 0; j < clusters; j++)
        squaredDistances(table, bytes, centres + <usize>j * bytes, DISTANCES + ((j * GROUP) << 3));
    for (let member = 0; member < GROUP; member++) {
      const u = memberships + (((first + member) * clusters) << 3);
      if (first + member >= rows) for (let j = 0; j < clusters; j++) setWeight(member, j, 0, sizes);
      else if (centres) change = max(change, updateMemberships(member, clusters, fuzziness, u, sizes));
      else
        for (let j = 0; j < clusters; j++)
          setWeight(member, j, Math.pow(load<f64>(u + (j << 3)), fuzziness), sizes);
    }
    for (let j = 0; j < clusters; j++)
      addWeighted(table, bytes, WEIGHTS + ((j * GROUP) << 2), partial + <usize>j * bytes);
    if ((first + GROUP) % BLOCK == 0 || first + GROUP >= rows) flush(partial, sums, clusters * stride);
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
