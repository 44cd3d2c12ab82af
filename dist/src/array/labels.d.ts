import type { ReadOptions } from "../formats/trace.ts";
import type { Calibration } from "../pulse/calibration.ts";
/** One channel's answers against known classes. */
export interface LabelScore {
    /** Per label: its traces by the species that they were given, and those that got none. */
    readonly labels: readonly {
        readonly label: string;
        readonly species: readonly number[];
        readonly unanswered: number;
    }[];
    /** The share of answers that are wrong, under the best match of labels to species. */
    readonly wrong: number;
    /** Eq. 5 from the labelled classes' means and standard deviations, where there are two. */
    readonly figureOfMerit?: number;
}
/** By channel name. Traces with an empty label are left out. */
export declare function scoreLabels(calibration: Calibration, files: readonly string[], options: ReadOptions & {
    readonly labels: string;
}): Promise<Map<string, LabelScore>>;
