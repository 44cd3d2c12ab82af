// Fuzzy c-means. Clusters are taken two at a time, so their arrays have room for an even number.
// A group has one row from each quarter of the table: memory is fastest at streams that lie far apart.
import { add } from "../shared/doubles";
import { sumOfFloats } from "../shared/lanes";
import { exp2, log2 } from "../shared/powers";
import { addSquare, flush, GROUP, laneSums } from "./rows";

/** For each of up to eight clusters, one vector: a group's squared distances, and its weights u^m. */
const DISTANCES = memory.data(8 * 16, 16);
const WEIGHTS = memory.data(8 * 16, 16);

/** A group's squared distances from two neighbouring centres. */
function measureGroup(rows: usize, apart: usize, bytes: usize, centres: usize, out: usize): void {
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  let g = a;
  let h = a;
  for (const end = rows + bytes; rows < end; rows += 16, centres += 16) {
    const one = v128.load(centres);
    const other = v128.load(centres + bytes);
    let x = v128.load(rows);
    a = addSquare(a, x, one);
    e = addSquare(e, x, other);
    x = v128.load(rows + apart);
    b = addSquare(b, x, one);
    f = addSquare(f, x, other);
    x = v128.load(rows + 2 * apart);
    c = addSquare(c, x, one);
    g = addSquare(g, x, other);
    x = v128.load(rows + 3 * apart);
    d = addSquare(d, x, one);
    h = addSquare(h, x, other);
  }
  const least = f32x4.splat(1e-30);
  v128.store(out, f32x4.pmax(laneSums(a, b, c, d), least));
  v128.store(out, f32x4.pmax(laneSums(e, f, g, h), least), 16);
}

function addProducts(
  sum: usize,
  x: v128,
  y: v128,
  z: v128,
  w: v128,
  a: v128,
  b: v128,
  c: v128,
  d: v128,
): void {
  const front = f32x4.add(f32x4.mul(a, x), f32x4.mul(b, y));
  const back = f32x4.add(f32x4.mul(c, z), f32x4.mul(d, w));
  v128.store(sum, f32x4.add(v128.load(sum), f32x4.add(front, back)));
}

/** Adds a group's rows to two neighbouring clusters' sums, each row times its weight. */
function addGroup(rows: usize, apart: usize, bytes: usize, weights: usize, sums: usize): void {
  const a = v128.load32_splat(weights);
  const b = v128.load32_splat(weights, 4);
  const c = v128.load32_splat(weights, 8);
  const d = v128.load32_splat(weights, 12);
  const e = v128.load32_splat(weights, 16);
  const f = v128.load32_splat(weights, 20);
  const g = v128.load32_splat(weights, 24);
  const h = v128.load32_splat(weights, 28);
  for (const end = rows + bytes; rows < end; rows += 16, sums += 16) {
    const x = v128.load(rows);
    const y = v128.load(rows + apart);
    const z = v128.load(rows + 2 * apart);
    const w = v128.load(rows + 3 * apart);
    addProducts(sums, x, y, z, w, a, b, c, d);
    addProducts(sums + bytes, x, y, z, w, e, f, g, h);
  }
}

function loadApart(at: usize, apart: usize): v128 {
  const front = v128.load32_lane(at + apart, v128.load32_zero(at), 1);
  return v128.load32_lane(at + 3 * apart, v128.load32_lane(at + 2 * apart, front, 2), 3);
}

function storeApart(at: usize, apart: usize, values: v128): void {
  v128.store32_lane(at, values, 0);
  v128.store32_lane(at + apart, values, 1);
  v128.store32_lane(at + 2 * apart, values, 2);
  v128.store32_lane(at + 3 * apart, values, 3);
}

/** Eq. 3 for a group. Returns each row's largest change of a membership. */
function updateMemberships(clusters: i32, fuzziness: f32, u: usize, apart: usize): v128 {
  let nearest = v128.load(DISTANCES);
  for (let j = 1; j < clusters; j++) nearest = f32x4.pmin(nearest, v128.load(DISTANCES + 16 * j));
  const exponent = f32x4.splat(1 / (fuzziness - 1));
  let total = f32x4.splat(0);
  for (let j = 0; j < clusters; j++) {
    const ratio = exp2(f32x4.mul(exponent, log2(f32x4.div(nearest, v128.load(DISTANCES + 16 * j)))));
    v128.store(WEIGHTS + 16 * j, ratio);
    total = f32x4.add(total, ratio);
  }
  let change = f32x4.splat(0);
  for (let j = 0; j < clusters; j++, u += <usize>GROUP * apart) {
    const membership = f32x4.div(v128.load(WEIGHTS + 16 * j), total);
    change = f32x4.pmax(change, f32x4.abs(f32x4.sub(membership, loadApart(u, apart))));
    storeApart(u, apart, membership);
  }
  return change;
}

/**
 * Groups [from, to) of a round: new `memberships` from `centres` (none if that is 0), then each cluster's sum of
 * u^m * row is added to `sums` and that of u^m to `sizes`. Memberships are float32, a padded line per cluster.
 * Returns their largest change.
 */
export function fuzzyGroups(
  table: usize,
  rows: i32,
  stride: i32,
  from: i32,
  to: i32,
  clusters: i32,
  fuzziness: f32,
  centres: usize,
  memberships: usize,
  partial: usize,
  sums: usize,
  sizes: usize,
): f64 {
  const bytes = <usize>(stride << 2);
  const quarter = (rows + GROUP - 1) / GROUP;
  const apart = <usize>quarter * bytes;
  let changes = f32x4.splat(0);
  for (let group = from; group < to; group++) {
    const first = table + <usize>group * bytes;
    const u = memberships + (group << 2);
    const present = i32x4.lt_s(i32x4(0, quarter, 2 * quarter, 3 * quarter), i32x4.splat(rows - group));
    if (centres) {
      for (let j = 0; j < clusters; j += 2)
        measureGroup(first, apart, bytes, centres + <usize>j * bytes, DISTANCES + 16 * j);
      changes = f32x4.pmax(
        changes,
        v128.and(present, updateMemberships(clusters, fuzziness, u, quarter << 2)),
      );
    }
    for (let j = 0; j < clusters; j++) {
      const logarithms = log2(loadApart(u + ((j * quarter) << 4), quarter << 2));
      const weights = v128.and(present, exp2(f32x4.mul(f32x4.splat(fuzziness), logarithms)));
      v128.store(WEIGHTS + 16 * j, weights);
      add(sizes, j, sumOfFloats(weights));
    }
    for (let j = 0; j < clusters; j += 2)
      addGroup(first, apart, bytes, WEIGHTS + 16 * j, partial + <usize>j * bytes);
  }
  flush(partial, sums, clusters * stride);
  changes = f32x4.pmax(changes, f32x4.shuffle(changes, changes, 2, 3, 0, 1));
  return max(f32x4.extract_lane(changes, 0), f32x4.extract_lane(changes, 1));
}
