// Short-lived arrays, cut from a shared slab as Node's own Buffers are. An array with memory of its own takes a
// microsecond to make, and calibrating one channel makes tens of thousands. A slab is never used twice, so the arrays are
// ordinary ones, but that one which is kept or posted to a thread takes its whole slab along.

const SLAB_BYTES = 1 << 18;
/** A larger array gains little, and would waste the rest of a slab. */
const MOST_BYTES = SLAB_BYTES >> 4;

let slab = new ArrayBuffer(0);
let used = 0;

/** The offset of so many fresh bytes in `slab`, which this may replace. */
function cut(bytes: number): number {
  if (used + bytes > slab.byteLength) [slab, used] = [new ArrayBuffer(SLAB_BYTES), 0];
  const offset = used;
  used += (bytes + 7) & ~7;
  return offset;
}

export function zeros(length: number): Float64Array {
  if (8 * length > MOST_BYTES) return new Float64Array(length);
  const offset = cut(8 * length);
  return new Float64Array(slab, offset, length);
}

export function zeroIntegers(length: number): Int32Array {
  if (4 * length > MOST_BYTES) return new Int32Array(length);
  const offset = cut(4 * length);
  return new Int32Array(slab, offset, length);
}

export function copyOf(values: ArrayLike<number>): Float64Array {
  const copy = zeros(values.length);
  copy.set(values);
  return copy;
}

/** As an array's own `map`. */
export function mapped<T>(values: ArrayLike<T>, change: (value: T, k: number) => number): Float64Array {
  const changed = zeros(values.length);
  for (let k = 0; k < values.length; k++) changed[k] = change(values[k], k);
  return changed;
}
