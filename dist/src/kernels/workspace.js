// The memory in which a thread calibrates one channel after another, and the way to call the kernels over it.
import { withScratch } from "../support/scratch.js";
import { KernelModule } from "./module.js";
let instance;
export const workspace = () => (instance ??= new KernelModule("calibration"));
/** Runs `work`, then frees the traces and tables that it put into the workspace. None of them may be used afterwards. */
export const withTables = (work) => workspace().scoped(work);
/** For all the work on one channel: it also frees the short-lived arrays. */
export const forChannel = (work) => withScratch(() => withTables(work));
class Changed {
    array;
    constructor(array) {
        this.array = array;
    }
}
/** Marks an array that the kernel writes. */
export const changed = (array) => new Changed(array);
/** A kernel may read zeros, or write, this far past an array. */
const OVERRUN = 32;
const viewLike = (array, address) => workspace().view(array.constructor, address, array.length);
/** The address of a copy. */
export function put(array) {
    const memory = workspace();
    const address = memory.reserve(array.byteLength + OVERRUN);
    viewLike(array, address).set(array);
    memory.bytes.fill(0, address + array.byteLength, address + array.byteLength + OVERRUN);
    return address;
}
const pass = (argument) => typeof argument === "number" ? argument : put(argument instanceof Changed ? argument.array : argument);
/** Calls a kernel with copies of the arrays among its arguments, and copies back those that are `changed`. */
export function run(kernel, ...args) {
    return withTables(() => {
        const passed = args.map(pass);
        const result = workspace().call[kernel](...passed);
        args.forEach((argument, i) => argument instanceof Changed && argument.array.set(viewLike(argument.array, passed[i])));
        return result;
    });
}
