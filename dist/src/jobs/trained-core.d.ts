import { type SizeRequest } from "../cores/trees/reduction/budget.ts";
import type { SiteBudget } from "../trees/train/budget.ts";
import type { BdtFirmwareOptions } from "./bdt-firmware.ts";
export declare const RESULTS_FILE = "results.json";
export interface TrainedCoreOptions extends Omit<BdtFirmwareOptions, "cut">, SizeRequest {
    /** Also replace files of the folder that were edited, or that another job wrote. */
    readonly force?: boolean;
    /** Events go in turns to training and to the test (the default), or all to training. */
    readonly split?: "alternate" | "none";
}
export declare const resultsJson: (format: string, results: object) => string;
/** Whether half of the events are set aside for the test. */
export declare function hasTestSample({ split }: TrainedCoreOptions): boolean;
/** One file given for two classes is one class only. */
export declare function checkClassesDiffer(classes: Readonly<Record<string, readonly string[]>>): void;
/** The budget of each of `stages` classifiers that share a core. `sample` has a column for each input. */
export declare function siteBudget(options: TrainedCoreOptions, inputs: readonly string[], sample: readonly Float64Array[], stages?: number): SiteBudget | undefined;
