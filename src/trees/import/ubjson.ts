import { MODEL_LIMITS, refuse } from "./builder.ts";

const MAX_NESTING = 32;
/** A list or a text takes as much memory as this many numbers. */
const OBJECT_COST = 4;

const NUMBERS: Record<string, [size: number, read: (view: DataView, at: number) => number] | undefined> = {
  i: [1, (view, at) => view.getInt8(at)],
  U: [1, (view, at) => view.getUint8(at)],
  I: [2, (view, at) => view.getInt16(at)],
  l: [4, (view, at) => view.getInt32(at)],
  L: [8, (view, at) => Number(view.getBigInt64(at))],
  d: [4, (view, at) => view.getFloat32(at)],
  D: [8, (view, at) => view.getFloat64(at)],
};
const CONSTANTS: Record<string, boolean | null> = { T: true, F: false, Z: null };

/** Decodes Universal Binary JSON, as XGBoost writes it. */
export function parseUbjson(bytes: Uint8Array): unknown {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const utf8 = new TextDecoder();
  let at = 0;
  let values = 0;

  const fail = (cause: string) => refuse(`byte ${at}: ${cause}`);
  function spend(cost: number): void {
    if ((values += cost) > MODEL_LIMITS.values)
      fail(`over ${MODEL_LIMITS.values} values, which is the limit`);
  }
  function take(size: number): number {
    if (size > bytes.length - at) fail("the UBJSON ends early; the file is truncated");
    return (at += size) - size;
  }
  const marker = () => String.fromCharCode(bytes[take(1)]);
  const skip = (expected: string) => bytes[at] === expected.charCodeAt(0) && ++at > 0;

  function number(type: string): number {
    const [size, read] = NUMBERS[type] ?? fail(`unexpected UBJSON marker ${JSON.stringify(type)}`);
    return read(view, take(size));
  }
  function length(): number {
    const count = number(marker());
    return Number.isInteger(count) && count >= 0 ? count : fail(`a length of ${count}`);
  }
  function string(): string {
    spend(OBJECT_COST);
    return utf8.decode(bytes.subarray(take(length()), at));
  }

  function array(depth: number): unknown[] {
    const type = skip("$") ? marker() : undefined;
    const count = skip("#") ? length() : undefined;
    const items = [];
    while (count === undefined ? !skip("]") : items.length < count)
      items.push(value(type ?? marker(), depth));
    return items;
  }
  function object(depth: number): object {
    const entries = [];
    while (!skip("}")) entries.push([string(), value(marker(), depth)]);
    return Object.fromEntries(entries) as object;
  }
  function value(type: string, depth: number): unknown {
    spend(1);
    if (type === "S") return string();
    if (type in CONSTANTS) return CONSTANTS[type];
    if (type !== "[" && type !== "{") return number(type);
    if (depth >= MAX_NESTING) fail(`nested deeper than the limit of ${MAX_NESTING}`);
    spend(OBJECT_COST);
    return type === "[" ? array(depth + 1) : object(depth + 1);
  }
  return value(marker(), 0);
}
