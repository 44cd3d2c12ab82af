import { KernelModule } from "./module.js";
let instance;
export const workspace = () => (instance ??= new KernelModule("calibration"));
/** Runs `work`, then frees the traces and tables that it put into the workspace. None of them may be used afterwards. */
export const withTables = (work) => workspace().scoped(work);
/** Marks an array that the kernel writes. */
export const changed = (array) => ({ array });
/** A kernel may read zeros, or write, this far past an array. */
const OVERRUN = 32;
const bytesOf = (array) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
/** The address of a copy. */
export function put(array) {
    const memory = workspace();
    const address = memory.reserve(array.byteLength + OVERRUN);
    memory.bytes.set(bytesOf(array), address);
    memory.bytes.fill(0, address + array.byteLength, address + array.byteLength + OVERRUN);
    return address;
}
/** Fills `array` from an address. */
export function take(array, address) {
    bytesOf(array).set(workspace().view(Uint8Array, address, array.byteLength));
    return array;
}
/** Calls a kernel with copies of the arrays among its arguments, and copies back those that are `changed`. */
export function run(kernel, ...args) {
    return withTables(() => {
        const passed = args.map((arg) => (typeof arg === "number" ? arg : put("array" in arg ? arg.array : arg)));
        const result = workspace().call[kernel](...passed);
        args.forEach((arg, i) => typeof arg !== "number" && "array" in arg && take(arg.array, passed[i]));
        return result;
    });
}
