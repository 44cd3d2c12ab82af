import type { Observer } from "../../support/progress.ts";
import type { Ensemble } from "../ensemble.ts";
import { type BoostSettings } from "./boost.ts";
import { type LabelledEvents } from "./events.ts";
import { type BoostedModel } from "./model.ts";
/** How much logic a model may take. */
export interface SiteBudget {
    readonly sites: number;
    sitesOf(ensemble: Ensemble): number;
}
/** Tries shapes on two thirds of `set`, and trains on all of it the one with the largest ROC area on the rest. */
export declare function boostWithin(set: LabelledEvents, given: Partial<BoostSettings>, budget: SiteBudget, observer?: Observer): {
    model: BoostedModel;
    settings: BoostSettings;
};
