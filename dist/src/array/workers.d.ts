import type { ReadOptions } from "../formats/trace.ts";
import { type ChannelSample } from "./sampling.ts";
import type * as Tasks from "./tasks.ts";
type TaskName = keyof typeof Tasks;
type TaskInput<Name extends TaskName> = Parameters<(typeof Tasks)[Name]>[0];
type TaskResult<Name extends TaskName> = ReturnType<(typeof Tasks)[Name]>;
export declare const DEFAULT_MAX_TRACES = 5000;
export interface ChannelJob extends ReadOptions {
    /** Default: every core. */
    readonly threads?: number;
    /** Traces kept per channel. */
    readonly maxTraces?: number;
    /** Bytes for the kept traces; channels beyond them cost another pass over the input. Default: 1 GiB. */
    readonly memoryBytes?: number;
}
/** The results, in the natural order of the channels' names. */
export declare function forEachChannel<Name extends TaskName>(files: readonly string[], { threads, maxTraces, memoryBytes, ...options }: ChannelJob, task: Name, inputFor: (sample: ChannelSample) => TaskInput<Name>): Promise<TaskResult<Name>[]>;
export {};
