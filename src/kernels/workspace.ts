// The memory in which a thread calibrates one channel after another, and the way to call the kernels over it.
import { type Plain, withScratch } from "../support/scratch.ts";
import type { FrontEndKernels } from "./front-end.ts";
import { type ViewType, KernelModule } from "./module.ts";

type Kernel = (...args: number[]) => number;
type Name =
  | "addTrace"
  | "admit"
  | "bestGates"
  | "columnMedians"
  | "columnSums"
  | "copyRows"
  | "distances"
  | "fitGaussians"
  | "fuzzyGroups"
  | "halfWay"
  | "highestLevel"
  | "histogram"
  | "knotSums"
  | "listExtremes"
  | "mahalanobis"
  | "measureRows"
  | "outerProducts"
  | "project"
  | "quantiles"
  | "residuals"
  | "sampleMean"
  | "sampleVariance"
  | "samplesOf"
  | "solve"
  | "sumCharges";

export type Workspace = KernelModule<FrontEndKernels & Record<Name, Kernel>>;

let instance: Workspace | undefined;
export const workspace = (): Workspace => (instance ??= new KernelModule("calibration"));

/** Runs `work`, then frees the traces and tables that it put into the workspace. None of them may be used afterwards. */
export const withTables = <T>(work: () => T): T => workspace().scoped(work);

/** For all the work on one channel: it also frees the short-lived arrays. */
export const forChannel = <T>(work: () => T & Plain<T>): T => withScratch<T>(() => withTables(work));

type Numbers = Float64Array | Float32Array | Int32Array | Int8Array;

class Changed {
  readonly array: Numbers;

  constructor(array: Numbers) {
    this.array = array;
  }
}

/** Marks an array that the kernel writes. */
export const changed = (array: Numbers): Changed => new Changed(array);

/** A kernel may read zeros, or write, this far past an array. */
const OVERRUN = 32;

const viewLike = (array: Numbers, address: number) =>
  workspace().view(array.constructor as ViewType<Numbers>, address, array.length);

/** The address of a copy. */
export function put(array: Numbers): number {
  const memory = workspace();
  const address = memory.reserve(array.byteLength + OVERRUN);
  viewLike(array, address).set(array);
  memory.bytes.fill(0, address + array.byteLength, address + array.byteLength + OVERRUN);
  return address;
}

type Argument = number | Numbers | Changed;

const pass = (argument: Argument) =>
  typeof argument === "number" ? argument : put(argument instanceof Changed ? argument.array : argument);

/** Calls a kernel with copies of the arrays among its arguments, and copies back those that are `changed`. */
export function run(kernel: Name, ...args: Argument[]): number {
  return withTables(() => {
    const passed = args.map(pass);
    const result = workspace().call[kernel](...passed);
    args.forEach(
      (argument, i) => argument instanceof Changed && argument.array.set(viewLike(argument.array, passed[i])),
    );
    return result;
  });
}
