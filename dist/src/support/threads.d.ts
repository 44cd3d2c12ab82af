/** The number asked for; by default a core for each that the input is `worth`. */
export declare function threadCount(asked: number | undefined, worth: number): number;
/** Calls the function of this name in one of the threads. */
export type RunTask = (name: string, input: unknown) => Promise<unknown>;
/** A task's input or result, of which `memory` passes to the other thread uncopied, and is gone from this one. */
export declare const moving: (value: object, { buffer }: ArrayBufferView) => unknown;
/** Runs a job with threads that load the module `entry`, and are each handed `depth` tasks at a time. */
export declare function withThreads<T>({ entry, count, depth }: {
    entry: `#${string}`;
    count: number;
    depth?: number;
}, job: (run: RunTask) => Promise<T>): Promise<T>;
