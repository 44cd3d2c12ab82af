import type { Observer } from "../support/progress.ts";
import { type LabelledEvents } from "../trees/train/events.ts";
import type { Boost } from "../trees/train/model.ts";
export interface TrainingTables {
    /** Tables of events, a row each. Columns are matched by name. */
    readonly signal: readonly string[];
    readonly background: readonly string[];
    /** The columns to train on. By default every column of numbers but counters, labels and weights. */
    readonly inputs?: readonly string[];
    readonly ignoreColumns?: readonly string[];
    /** By default a column named `weight`, if there is one. */
    readonly weightColumn?: string;
    readonly boost?: Boost;
    readonly observer?: Observer;
}
/** Reads and checks both classes' tables. */
export declare function readTrainingTables(options: TrainingTables): Promise<LabelledEvents>;
