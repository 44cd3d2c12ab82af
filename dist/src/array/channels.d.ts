import type { ReadOptions } from "../formats/trace.ts";
import type { ChannelSample } from "./sample.ts";
import type { TaskInput, TaskName, TaskResult, Workers } from "./workers.ts";
export interface ChannelJob<Name extends TaskName> extends ReadOptions {
    readonly task: Name;
    /** Traces kept per channel. */
    readonly maxTraces?: number;
    inputFor(this: void, sample: ChannelSample): TaskInput<Name>;
    /** Sees each result while the workers go on. */
    accept?(this: void, result: TaskResult<Name>): TaskResult<Name>;
}
/** The results, in the natural order of the channels' names. */
export declare function forEachChannel<Name extends TaskName>(workers: Workers, { task, maxTraces, inputFor, accept, ...options }: ChannelJob<Name>): Promise<TaskResult<Name>[]>;
