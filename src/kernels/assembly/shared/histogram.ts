// Histograms of training events. An input has 256 cells of two doubles; a block holds eight inputs' bins, a byte
// each, of every event. Events are listed, as 32-bit numbers, from `from` to `to`.

export const CELL: usize = 16;
export const BINS: usize = 256;
export const INPUT_CELLS: usize = CELL * BINS;

function addTo(cell: usize, entry: v128): void {
  v128.store(cell, f64x2.add(v128.load(cell), entry));
}

function fillBlock<T>(from: usize, to: usize, block: usize, entries: usize, cells: usize, inputs: i32): void {
  const ones = f64x2.splat(1);
  for (let at = from; at < to; at += 4) {
    const event = load<usize>(at) * 8;
    const entry =
      sizeof<T>() == 4
        ? f64x2.promote_low_f32x4(v128.load64_zero(entries + event))
        : v128.load64_lane(entries + event, ones, 0);
    const bins = block + event;
    inline.always(addTo(cells + load<u8>(bins) * CELL, entry));
    if (inputs > 1) inline.always(addTo(cells + INPUT_CELLS + load<u8>(bins, 1) * CELL, entry));
    if (inputs > 2) inline.always(addTo(cells + 2 * INPUT_CELLS + load<u8>(bins, 2) * CELL, entry));
    if (inputs > 3) inline.always(addTo(cells + 3 * INPUT_CELLS + load<u8>(bins, 3) * CELL, entry));
    if (inputs > 4) inline.always(addTo(cells + 4 * INPUT_CELLS + load<u8>(bins, 4) * CELL, entry));
    if (inputs > 5) inline.always(addTo(cells + 5 * INPUT_CELLS + load<u8>(bins, 5) * CELL, entry));
    if (inputs > 6) inline.always(addTo(cells + 6 * INPUT_CELLS + load<u8>(bins, 6) * CELL, entry));
    if (inputs > 7) inline.always(addTo(cells + 7 * INPUT_CELLS + load<u8>(bins, 7) * CELL, entry));
  }
}

/** An event adds its two f32 `entries`, or its f64 and 1. One block a pass keeps the cells in cache. */
export function fillCells<T>(
  from: usize,
  to: usize,
  blocks: usize,
  events: usize,
  inputs: i32,
  entries: usize,
  cells: usize,
): void {
  memory.fill(cells, 0, usize(inputs) * INPUT_CELLS);
  for (let left = inputs; left > 0; left -= 8) {
    fillBlock<T>(from, to, blocks, entries, cells, left);
    blocks += 8 * events;
    cells += 8 * INPUT_CELLS;
  }
}

export function subtract(rest: usize, whole: usize, part: usize, inputs: usize): void {
  for (let at: usize = 0; at < inputs * INPUT_CELLS; at += CELL) {
    v128.store(rest + at, f64x2.sub(v128.load(whole + at), v128.load(part + at)));
  }
}
