import { MODEL_LIMITS, refuse } from "./builder.js";
const MAX_NESTING = 32;
/** A list or a text takes as much memory as this many numbers. */
const OBJECT_COST = 4;
const NUMBERS = {
    i: [1, (view, at) => view.getInt8(at)],
    U: [1, (view, at) => view.getUint8(at)],
    I: [2, (view, at) => view.getInt16(at)],
    l: [4, (view, at) => view.getInt32(at)],
    L: [8, (view, at) => Number(view.getBigInt64(at))],
    d: [4, (view, at) => view.getFloat32(at)],
    D: [8, (view, at) => view.getFloat64(at)],
};
const CONSTANTS = { T: true, F: false, Z: null };
/** Decodes Universal Binary JSON, as XGBoost writes it. */
export function parseUbjson(bytes) {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const utf8 = new TextDecoder();
    let at = 0;
    let values = 0;
    const fail = (cause) => refuse(`byte ${at}: ${cause}`);
    function spend(cost) {
        if ((values += cost) > MODEL_LIMITS.values)
            fail(`over ${MODEL_LIMITS.values} values, which is the limit`);
    }
    function take(size) {
        if (size > bytes.length - at)
            fail("the UBJSON ends early; the file is truncated");
        return (at += size) - size;
    }
    const marker = () => String.fromCharCode(bytes[take(1)]);
    const skip = (expected) => bytes[at] === expected.charCodeAt(0) && ++at > 0;
    function number(type) {
        const [size, read] = NUMBERS[type] ?? fail(`unexpected UBJSON marker ${JSON.stringify(type)}`);
        return read(view, take(size));
    }
    function length() {
        const count = number(marker());
        return Number.isInteger(count) && count >= 0 ? count : fail(`a length of ${count}`);
    }
    function string() {
        spend(OBJECT_COST);
        return utf8.decode(bytes.subarray(take(length()), at));
    }
    function array(depth) {
        const type = skip("$") ? marker() : undefined;
        const count = skip("#") ? length() : undefined;
        const items = [];
        while (count === undefined ? !skip("]") : items.length < count)
            items.push(value(type ?? marker(), depth));
        return items;
    }
    function object(depth) {
        const entries = [];
        while (!skip("}"))
            entries.push([string(), value(marker(), depth)]);
        return Object.fromEntries(entries);
    }
    function value(type, depth) {
        spend(1);
        if (type === "S")
            return string();
        if (type in CONSTANTS)
            return CONSTANTS[type];
        if (type !== "[" && type !== "{")
            return number(type);
        if (depth >= MAX_NESTING)
            fail(`nested deeper than the limit of ${MAX_NESTING}`);
        spend(OBJECT_COST);
        return type === "[" ? array(depth + 1) : object(depth + 1);
    }
    return value(marker(), 0);
}
