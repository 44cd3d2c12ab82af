// The per-event loops of AdaBoost, for one class. `sorted` lists the events by one input's value, and that input's
// histogram has a cell for each `stride` of them. A byte in `labels` tells which node an event is in.
import { CELL, fillCells } from "./shared/histogram";

export { subtract } from "./shared/histogram";

export function fill(
  from: usize,
  to: usize,
  blocks: usize,
  events: usize,
  inputs: i32,
  weights: usize,
  cells: usize,
): void {
  fillCells<f64>(from, to, blocks, events, inputs, weights, cells);
}

/** The weight and the number of a node's events between two ranks. */
function walk(sorted: usize, from: usize, to: usize, labels: usize, label: u32, weights: usize): v128 {
  const ones = f64x2.splat(1);
  let sum = f64x2.splat(0);
  for (let at = sorted + from * 4; at < sorted + to * 4; at += 4) {
    const event = load<usize>(at);
    const member = i32x4.splat(-i32(load<u8>(labels + event) == label));
    sum = f64x2.add(sum, v128.and(v128.load64_lane(weights + event * 8, ones, 0), member));
  }
  return sum;
}

/**
 * For each of `count` ascending ranks, the weight and the number of a node's events below it, as two doubles at
 * `sums`: whole cells up to the nearest edge, and single events from there.
 */
export function sumBelow(
  ranks: usize,
  count: usize,
  cells: usize,
  stride: usize,
  sorted: usize,
  events: usize,
  labels: usize,
  label: u32,
  weights: usize,
  sums: usize,
): void {
  let cell: usize = 0;
  let whole = f64x2.splat(0);
  for (let k: usize = 0; k < count; k++) {
    const rank = load<usize>(ranks + k * 4);
    for (; cell * stride + stride / 2 < rank; cell++)
      whole = f64x2.add(whole, v128.load(cells + cell * CELL));
    const edge = min(cell * stride, events);
    const part = inline.always(walk(sorted, min(edge, rank), max(edge, rank), labels, label, weights));
    v128.store(sums + k * CELL, edge < rank ? f64x2.add(whole, part) : f64x2.sub(whole, part));
  }
}

/** Gives a new label to those of the listed events that have `label`, lists them at `moved`, and gives that list's end. */
export function relabel(from: usize, to: usize, labels: usize, label: u32, fresh: u32, moved: usize): usize {
  let end = moved;
  for (let at = from; at < to; at += 4) {
    const event = load<usize>(at);
    store<usize>(end, event);
    end += usize(load<u8>(labels + event) == label) * 4;
  }
  for (let at = moved; at < end; at += 4) store<u8>(labels + load<usize>(at), fresh);
  return end;
}

/** Multiplies each weight by one of its label's two `factors`, the second if it is negative, and resets the labels. */
export function reweigh(weights: usize, labels: usize, events: usize, factors: usize): void {
  for (let event: usize = 0; event < events; event++) {
    const at = weights + event * 8;
    const factor = load<f64>(factors + load<u8>(labels + event) * CELL + (load<usize>(at, 4) >> 31) * 8);
    store<f64>(at, load<f64>(at) * factor);
  }
  memory.fill(labels, 0, events);
}
