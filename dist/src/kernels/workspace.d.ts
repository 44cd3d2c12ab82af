import { type Plain } from "../support/scratch.ts";
import type { FrontEndKernels } from "./front-end.ts";
import { KernelModule } from "./module.ts";
type Kernel = (...args: number[]) => number;
type Name = "addTrace" | "admit" | "bestGates" | "columnMedians" | "columnSums" | "copyRows" | "distances" | "fitGaussians" | "fuzzyGroups" | "halfWay" | "highestLevel" | "histogram" | "knotSums" | "listExtremes" | "mahalanobis" | "measureRows" | "outerProducts" | "project" | "quantiles" | "residuals" | "sampleMean" | "sampleVariance" | "samplesOf" | "solve" | "sumCharges";
export type Workspace = KernelModule<FrontEndKernels & Record<Name, Kernel>>;
export declare const workspace: () => Workspace;
/** Runs `work`, then frees the traces and tables that it put into the workspace. None of them may be used afterwards. */
export declare const withTables: <T>(work: () => T) => T;
/** For all the work on one channel: it also frees the short-lived arrays. */
export declare const forChannel: <T>(work: () => T & Plain<T>) => T;
type Numbers = Float64Array | Float32Array | Int32Array | Int8Array;
declare class Changed {
    readonly array: Numbers;
    constructor(array: Numbers);
}
/** Marks an array that the kernel writes. */
export declare const changed: (array: Numbers) => Changed;
/** The address of a copy. */
export declare function put(array: Numbers): number;
type Argument = number | Numbers | Changed;
/** Calls a kernel with copies of the arrays among its arguments, and copies back those that are `changed`. */
export declare function run(kernel: Name, ...args: Argument[]): number;
export {};
