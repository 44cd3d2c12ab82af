// Short-lived arrays, cut from one block that is used again and again. An array with memory of its own takes a
// microsecond to make, and calibrating a channel makes tens of thousands. Collecting them also throws away compiled code.
/** The system hands out pages only as they are touched. What does not fit gets memory of its own. */
const BYTES = 32 << 20;
let block = new ArrayBuffer(0);
let used = 0;
/** 0 outside `withScratch`. */
let room = 0;
function freeFrom(offset) {
    new Uint8Array(block).fill(0, offset, used);
    used = offset;
}
/** Runs `work`, then frees the arrays that this module made for it. */
export function withScratch(work) {
    if (block.byteLength === 0)
        block = new ArrayBuffer(BYTES);
    const [start, outerRoom] = [used, room];
    room = BYTES;
    try {
        return work();
    }
    finally {
        freeFrom(start);
        room = outerRoom;
    }
}
/** Frees the arrays of `work` at once if it finds nothing. */
export function attempt(work) {
    const start = used;
    const found = work();
    if (found === undefined)
        freeFrom(start);
    return found;
}
/** The offset of so many zero bytes in the block, or -1. */
function cut(bytes) {
    if (used + bytes >= room)
        return -1;
    const offset = used;
    used += (bytes + 7) & ~7;
    return offset;
}
export function zeros(length) {
    const offset = cut(8 * length);
    return offset < 0 ? new Float64Array(length) : new Float64Array(block, offset, length);
}
export function zeroIntegers(length) {
    const offset = cut(4 * length);
    return offset < 0 ? new Int32Array(length) : new Int32Array(block, offset, length);
}
export function copyOf(values) {
    const copy = zeros(values.length);
    copy.set(values);
    return copy;
}
/** As an array's own `map`. */
export function mapped(values, change) {
    const changed = zeros(values.length);
    for (let k = 0; k < values.length; k++)
        changed[k] = change(values[k], k);
    return changed;
}
