// Quantiles and histograms of doubles.
import { get, set } from "../shared/doubles";

/** Moves the values below `pivot`, or not above it, to the front, and gives their end. No branch depends on a value. */
function partition(from: usize, to: usize, pivot: f64, withEquals: bool): usize {
  for (let at = from; at < to; at += 8) {
    const value = load<f64>(at);
    store<f64>(at, load<f64>(from));
    store<f64>(from, value);
    from += (<usize>(withEquals ? !(value > pivot) : value < pivot)) << 3;
  }
  return from;
}

/** Puts the value at `wanted` that sorting [from, to) would, with none larger before it and none smaller after. */
function placeRank(from: usize, to: usize, wanted: usize): void {
  // Pseudo-random pivots keep any order of the input from being a slow one.
  for (let random: u32 = 1; to - from > 8; random = random * 1664525 + 1013904223) {
    const third = (to - from) / 24;
    const first = from + ((<usize>((<u64>random * third) >> 32)) << 3);
    const a = load<f64>(first);
    const b = load<f64>(first + (third << 3));
    const c = load<f64>(first + (third << 4));
    const pivot = a < b ? (b < c ? b : a < c ? c : a) : a < c ? a : b < c ? c : b;
    const split = partition(from, to, pivot, false);
    if (wanted < split) to = split;
    else if (split > from) from = split;
    else if (wanted < (from = partition(from, to, pivot, true))) return;
  }
}

/** Interpolates between ranks. Those before `settled` must be no larger than any after it. */
export function quantile(values: usize, settled: i32, count: i32, share: f64): f64 {
  const rank = share * (count - 1);
  const lower = <i32>rank;
  placeRank(values + (settled << 3), values + (count << 3), values + (lower << 3));
  if (rank == lower) return get(values, lower);
  let upper = Infinity;
  for (let k = lower + 1; k < count; k++) if (get(values, k) < upper) upper = get(values, k);
  return get(values, lower) + (rank - lower) * (upper - get(values, lower));
}

/** Replaces each share by its quantile, and reorders the values. Rising shares take the least time. */
export function quantiles(values: usize, count: i32, shares: usize, wanted: i32): void {
  let previous = 0.0;
  for (let k = 0; k < wanted; k++) {
    const share = get(shares, k);
    set(shares, k, quantile(values, share < previous ? 0 : <i32>(previous * (count - 1)), count, share));
    previous = share;
  }
}

/** Adds the values in [from, to) to `bins` equal 32-bit counts. */
export function histogram(values: usize, count: i32, from: f64, to: f64, bins: i32, counts: usize): void {
  const scale = bins / (to - from);
  for (let k = 0; k < count; k++) {
    const place = (get(values, k) - from) * scale;
    if (!(place >= 0 && place < bins)) continue;
    const at = counts + ((<i32>place) << 2);
    store<i32>(at, load<i32>(at) + 1);
  }
}
