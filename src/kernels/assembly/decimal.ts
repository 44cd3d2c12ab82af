// Numbers as JavaScript prints them, the shortest decimal that reads back exactly, for the sizes that 64-bit
// integers can do. The caller prints the few others.

const ZERO: u32 = 48;
const MINUS: u8 = 45;
const POINT: u8 = 46;
const COMMA: u8 = 44;
const NEWLINE: u8 = 10;

const SMALLEST: f64 = 1.0 / 2048;
const BEYOND: f64 = 1048576.0;

function printWhole(at: usize, whole: u32): usize {
  let end = at + 1;
  for (let rest = whole; rest >= 10; rest /= 10) end++;
  for (let place = end; place > at; whole /= 10) store<u8>(--place, ZERO + (whole % 10));
  return end;
}

/**
 * Digits of `rest / 2^bits`, until they are nearer to it than `margin / 2^bits`, half the way to the next double.
 * Each multiplies by five and moves the point, which is by ten without overflowing.
 */
function printFraction(at: usize, rest: u64, bits: u64): usize {
  let margin: u64 = 1;
  let last = false;
  while (!last) {
    rest *= 5;
    margin *= 5;
    const one: u64 = 1 << --bits;
    let digit = u32(rest >> bits);
    rest &= one - 1;
    last = rest < margin || one - rest < margin;
    if (last && 2 * rest + u64(digit & 1) > one) digit++;
    store<u8>(at++, ZERO + digit);
  }
  return at;
}

/** Where `printRows` stopped writing. */
export let end: usize = 0;

/**
 * Prints cells from `cell` on, row by row, from columns that lie one after another. Gives the first cell that it
 * cannot print, or the count of all.
 */
export function printRows(values: usize, rows: usize, columns: usize, cell: usize, at: usize): usize {
  let row = cell / columns;
  let column = cell % columns;
  while (row < rows) {
    const value = load<f64>(values + 8 * (column * rows + row));
    const size = abs(value);
    if (!(size < BEYOND && (size >= SMALLEST || size == 0))) break;
    store<u8>(at, MINUS);
    at = printWhole(at + usize(value < 0), u32(size));
    if (size != floor(size)) {
      const pattern = reinterpret<u64>(size);
      const bits = 1076 - (pattern >> 52);
      const doubled = ((pattern & ((u64(1) << 52) - 1)) | (u64(1) << 52)) << 1;
      store<u8>(at, POINT);
      at = printFraction(at + 1, size < 1 ? doubled : doubled & ((u64(1) << bits) - 1), bits);
    }
    const endsRow = ++column == columns;
    store<u8>(at++, endsRow ? NEWLINE : COMMA);
    row += usize(endsRow);
    column = endsRow ? 0 : column;
  }
  end = at;
  return row * columns + column;
}
