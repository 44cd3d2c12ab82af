// A whole calorimeter's plots are ten million numbers. As JSON text they would take four times the room.
/** Shorter lists are not worth it. */
const LEAST_PACKED = 16;
const TOP_LEVEL = 0xffff;
const DIGITS = 6;
function packList(values) {
    let [from, to, integers] = [Infinity, -Infinity, true];
    for (const value of values) {
        from = Math.min(from, value);
        to = Math.max(to, value);
        integers &&= Number.isInteger(value);
    }
    const step = (integers && to - from <= TOP_LEVEL) || to === from ? 1 : (to - from) / TOP_LEVEL;
    const bytes = (to - from) / step <= 0xff ? 1 : 2;
    const levels = Buffer.alloc(values.length * bytes);
    for (let k = 0; k < values.length; k++) {
        const level = Math.round((values[k] - from) / step);
        levels[k * bytes] = level;
        if (bytes === 2)
            levels[k * bytes + 1] = level >> 8;
    }
    return { from, step, bytes, levels: levels.toString("base64") };
}
/** A copy of plain data, as exact as a plot needs: long lists to 1/65535 of their range, counts exactly. */
export function pack(value) {
    if (typeof value === "number")
        return Number.isInteger(value) ? value : Number(value.toPrecision(DIGITS));
    if (typeof value !== "object" || value === null)
        return value;
    if (!Array.isArray(value)) {
        return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, pack(item)]));
    }
    return value.length >= LEAST_PACKED && value.every(Number.isFinite) ? packList(value) : value.map(pack);
}
/** For `JSON.parse`'s reviver: a packed list becomes its numbers, and all else stays. */
export function unpack(value) {
    if (typeof value !== "object" || value === null || !("levels" in value))
        return value;
    const { from, step, bytes, levels } = value;
    const text = atob(levels);
    return Array.from({ length: text.length / bytes }, (_, k) => {
        const high = bytes === 2 ? text.charCodeAt(k * bytes + 1) : 0;
        return from + step * (text.charCodeAt(k * bytes) + (high << 8));
    });
}
