// The per-event loops of AdaBoost as TMVA runs it, where every node has a grid of its own.
// Events are listed from `from` to `to`; a block holds eight inputs of every event, as floats.

const ROW: usize = 32;

/** Widens the eight least and eight greatest floats at `bounds` to hold the events' inputs. */
export function widen(from: usize, to: usize, block: usize, bounds: usize): void {
  let least0 = v128.load(bounds);
  let least1 = v128.load(bounds, 16);
  let greatest0 = v128.load(bounds, 32);
  let greatest1 = v128.load(bounds, 48);
  for (let at = from; at < to; at += 4) {
    const row = block + load<usize>(at) * ROW;
    const values0 = v128.load(row);
    const values1 = v128.load(row, 16);
    least0 = f32x4.pmin(least0, values0);
    least1 = f32x4.pmin(least1, values1);
    greatest0 = f32x4.pmax(greatest0, values0);
    greatest1 = f32x4.pmax(greatest1, values1);
  }
  v128.store(bounds, least0);
  v128.store(bounds, least1, 16);
  v128.store(bounds, greatest0, 32);
  v128.store(bounds, greatest1, 48);
}

/** Adds `entry` to the cells of one or both of two neighbouring inputs. */
function enterPair(values: usize, grid: usize, entry: v128, both: bool): void {
  const offsets = f64x2.sub(f64x2.promote_low_f32x4(v128.load64_zero(values)), v128.load(grid));
  const cells = f64x2.add(f64x2.floor(f64x2.mul(offsets, v128.load(grid, 64))), v128.load(grid, 128));
  const first = i32x4.extract_lane(cells, 0);
  v128.store(first, f64x2.add(v128.load(first), entry));
  if (!both) return;
  const second = i32x4.extract_lane(cells, 2);
  v128.store(second, f64x2.add(v128.load(second), entry));
}

/**
 * Adds each event's weight, and 1, to a cell of two doubles per input. `grid` is three times eight doubles: the least
 * value, bins per unit, and 2^48 + the first cell's address / 16. A double of that size counts sixteenths in its
 * low bits, so adding the bin gives the cell's address with no conversion.
 */
export function fill(from: usize, to: usize, block: usize, inputs: i32, weights: usize, grid: usize): void {
  const ones = f64x2.splat(1);
  for (let at = from; at < to; at += 4) {
    const event = load<usize>(at);
    const row = block + event * ROW;
    const entry = v128.load64_lane(weights + event * 8, ones, 0);
    inline.always(enterPair(row, grid, entry, inputs > 1));
    if (inputs > 2) inline.always(enterPair(row + 8, grid + 16, entry, inputs > 3));
    if (inputs > 4) inline.always(enterPair(row + 16, grid + 32, entry, inputs > 5));
    if (inputs > 6) inline.always(enterPair(row + 24, grid + 48, entry, inputs > 7));
  }
}

/** Moves the events below `cut` to the front, keeping their order, and gives the address of the first other one. */
export function divide(from: usize, to: usize, column: usize, cut: f32, spare: usize): usize {
  let low = from;
  let high = spare;
  for (let at = from; at < to; at += 4) {
    const event = load<usize>(at);
    const step = usize(load<f32>(column + event * 4) >= cut) * 4;
    store<usize>(low, event);
    store<usize>(high, event);
    high += step;
    low += 4 - step;
  }
  memory.copy(low, spare, high - spare);
  return low;
}

export function weigh(from: usize, to: usize, weights: usize): f64 {
  let sum: f64 = 0;
  for (let at = from; at < to; at += 4) sum += load<f64>(weights + load<usize>(at) * 8);
  return sum;
}

/** Multiplies positive weights by `factor`, and divides negative ones by it. */
export function boost(from: usize, to: usize, weights: usize, factor: f64): void {
  for (let at = from; at < to; at += 4) {
    const address = weights + load<usize>(at) * 8;
    const weight = load<f64>(address);
    if (weight > 0) store<f64>(address, weight * factor);
    else store<f64>(address, weight / factor);
  }
}

/** Starts a tree: scales the weights to sum to `count`, and lists every event in `order`. */
export function startTree(weights: usize, order: usize, count: usize): void {
  const end = weights + count * 8;
  let sums = f64x2.splat(0);
  for (let at = weights; at < end; at += 16) sums = f64x2.add(sums, v128.load(at));
  const scale = f64x2.splat(f64(count) / (f64x2.extract_lane(sums, 0) + f64x2.extract_lane(sums, 1)));
  for (let at = weights; at < end; at += 16) v128.store(at, f64x2.mul(v128.load(at), scale));
  let events = i32x4(0, 1, 2, 3);
  for (let at = order; at < order + count * 4; at += 16) {
    v128.store(at, events);
    events = i32x4.add(events, i32x4.splat(4));
  }
}
