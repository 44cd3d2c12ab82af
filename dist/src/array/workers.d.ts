import type { ReadOptions } from "../formats/trace.ts";
import type { ChannelSample } from "./sample.ts";
import type * as Tasks from "./tasks.ts";
type TaskName = keyof typeof Tasks;
type TaskInput<Name extends TaskName> = Parameters<(typeof Tasks)[Name]>[0];
type TaskResult<Name extends TaskName> = ReturnType<(typeof Tasks)[Name]>;
export interface ChannelJob extends ReadOptions {
    /** Default: every core. */
    readonly threads?: number;
    /** Traces kept per channel. */
    readonly maxTraces?: number;
}
/** The results, in the natural order of the channels' names. `accept` sees each while the workers go on. */
export declare function forEachChannel<Name extends TaskName>(files: readonly string[], { threads, maxTraces, ...options }: ChannelJob, task: Name, inputFor: (sample: ChannelSample) => TaskInput<Name>, accept?: (result: TaskResult<Name>) => ReturnType<(typeof Tasks)[Name]>): Promise<TaskResult<Name>[]>;
export {};
