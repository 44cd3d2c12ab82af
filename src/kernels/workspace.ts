// The memory in which a thread calibrates one channel after another, and the way to call the kernels over it.
import type { FrontEndKernels } from "./front-end.ts";
import { KernelModule } from "./module.ts";

type Kernel = (...args: number[]) => number;
type Name =
  | "addTrace"
  | "admit"
  | "bestGates"
  | "columnMedians"
  | "columnSums"
  | "copyRows"
  | "distances"
  | "fisherWeights"
  | "fitGaussians"
  | "fitMixture"
  | "fuzzyGroups"
  | "halfWay"
  | "highestLevel"
  | "histogram"
  | "listExtremes"
  | "meanAndCovariance"
  | "measureRows"
  | "project"
  | "quantiles"
  | "reassign"
  | "sampleMean"
  | "sampleVariance"
  | "samplesOf"
  | "sumCharges";

export type Workspace = KernelModule<FrontEndKernels & Record<Name, Kernel>>;

let instance: Workspace | undefined;
export const workspace = (): Workspace => (instance ??= new KernelModule("calibration"));

/** Runs `work`, then frees the traces and tables that it put into the workspace. None of them may be used afterwards. */
export const withTables = <T>(work: () => T): T => workspace().scoped(work);

type Numbers = Float64Array | Float32Array | Int32Array | Int8Array;

/** Marks an array that the kernel writes. */
export const changed = (array: Numbers) => ({ array });

/** A kernel may read zeros, or write, this far past an array. */
const OVERRUN = 32;

const bytesOf = (array: Numbers) => new Uint8Array(array.buffer, array.byteOffset, array.byteLength);

/** The address of a copy. */
export function put(array: Numbers): number {
  const memory = workspace();
  const address = memory.reserve(array.byteLength + OVERRUN);
  memory.bytes.set(bytesOf(array), address);
  memory.bytes.fill(0, address + array.byteLength, address + array.byteLength + OVERRUN);
  return address;
}

/** Fills `array` from an address. */
export function take<T extends Numbers>(array: T, address: number): T {
  bytesOf(array).set(workspace().view(Uint8Array, address, array.byteLength));
  return array;
}

/** Calls a kernel with copies of the arrays among its arguments, and copies back those that are `changed`. */
export function run(kernel: Name, ...args: (number | Numbers | { array: Numbers })[]): number {
  return withTables(() => {
    const passed = args.map((arg) => (typeof arg === "number" ? arg : put("array" in arg ? arg.array : arg)));
    const result = workspace().call[kernel](...passed);
    args.forEach((arg, i) => typeof arg !== "number" && "array" in arg && take(arg.array, passed[i]));
    return result;
  });
}
