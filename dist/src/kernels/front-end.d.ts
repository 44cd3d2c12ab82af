import { KernelModule } from "./module.ts";
export interface FrontEndKernels {
    /** Where the settings lie. */
    readonly BLOCK: WebAssembly.Global;
}
/** The memory from a module's settings on, until its next allocation. */
export declare const settingsIn: ({ bytes, call }: KernelModule<FrontEndKernels>) => Int32Array;
/** What the kernel finds in a trace. Each `measure` overwrites the last. */
declare class FrontEndKernel {
    #private;
    /** Valid unless the trace is short, long or clipped. */
    readonly filtered: Int32Array;
    /** Each segment's; valid if the trace is ok or distorted. */
    readonly sums: Float64Array;
    constructor();
    /** Gives the core's status code. A block must not change once it has been used. */
    measure(samples: Uint16Array, block: Int32Array): number;
    get peak(): number;
    /** The last sample before the peak that is below the fraction, or -1. */
    get crossing(): number;
    /** 0 for a short, long or clipped trace; otherwise valid, and perhaps negative. */
    get energy(): number;
    /** These four are 0 unless the trace is ok or distorted. */
    get longGate(): number;
    get shortGate(): number;
    get normaliser(): number;
    get charge(): number;
}
/** A thread has one, as it holds megabytes of buffers. */
export declare const frontEndKernel: () => FrontEndKernel;
export {};
