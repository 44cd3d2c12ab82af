// Counts the neighbours of points in a plane. Each array has doubles, and room for one more.
import { get, set } from "./shared/doubles";
import { sumOfDoubles } from "./shared/lanes";

function isWithin(places: usize, own: v128, reach: v128): v128 {
  return f64x2.le(f64x2.abs(f64x2.sub(v128.load(places), own)), reach);
}

/** For each of the points [from, to): the weights of those among them that lie within `reach` in x and y, itself too. */
export function sumNear(
  xs: usize,
  ys: usize,
  weights: usize,
  from: i32,
  to: i32,
  reach: f64,
  sums: usize,
): void {
  const reaches = f64x2.splat(reach);
  const following = get(weights, to);
  set(weights, to, 0);
  for (let own = from; own < to; own++) {
    const x = f64x2.splat(get(xs, own));
    const y = f64x2.splat(get(ys, own));
    let sum = f64x2.splat(0);
    for (let at = <usize>(from << 3); at < <usize>(to << 3); at += 16) {
      const near = v128.and(isWithin(xs + at, x, reaches), isWithin(ys + at, y, reaches));
      sum = f64x2.add(sum, v128.and(near, v128.load(weights + at)));
    }
    set(sums, own, sumOfDoubles(sum));
  }
  set(weights, to, following);
}
