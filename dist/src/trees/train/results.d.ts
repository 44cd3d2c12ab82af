import type { ClassifierResults } from "./classifier.ts";
import type { Distribution } from "./distributions.ts";
/** What `bdt train` found. Scores are the fixed-point core's. */
export interface TrainingResults extends ClassifierResults {
    /** Of all events, weighted. */
    readonly distributions: readonly Distribution<"signal" | "background">[];
}
