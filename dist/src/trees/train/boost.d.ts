import type { Observer } from "../../support/progress.ts";
import { type LabelledEvents } from "./events.ts";
import type { Boost, BoostedModel } from "./model.ts";
export interface BoostSettings {
    readonly boost: Boost;
    readonly trees: number;
    readonly depth: number;
    /** Gradient boosting's shrinkage, or AdaBoost's beta. */
    readonly learningRate: number;
    /** The most bins of an input: over all events for gradient boosting, and within each node for AdaBoost. */
    readonly bins: number;
}
export declare const TRAINING_LIMITS: {
    trees: number;
    depth: number;
    inputs: number;
    events: number;
    values: number;
};
/** Fills in the defaults, and checks the rest. */
export declare function boostSettings(options: Partial<BoostSettings>): BoostSettings;
export declare function checkTrainingSize(events: number, inputs: number, what: string): void;
/** Trains on all of `set`. Nothing is random: the same events give the same model. */
export declare function boostTrees(set: LabelledEvents, options?: Partial<BoostSettings>, observer?: Observer): BoostedModel;
