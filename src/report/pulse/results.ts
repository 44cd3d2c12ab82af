// What the jobs hand to the pulse report.
import type { Calibration } from "../../pulse/calibration.ts";
import type { Verification } from "../../verify/verify.ts";
import type { QuantizationError, WordLength } from "../numerics.ts";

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
  /** Eq. 5 from the labelled classes' means and standard deviations. */
  readonly figureOfMerit?: number;
}

export interface PulseResults {
  readonly calibration: Calibration;
  /** The input files. Only their base names are shown. */
  readonly files?: readonly string[];
  /** crate.sfp.board.channel, by channel name. */
  readonly places?: ReadonlyMap<string, string>;
  /** Absent where no core was generated. */
  readonly firmware?: {
    readonly tolerance: number;
    readonly verification: Verification;
    /** By channel name. */
    readonly errors: ReadonlyMap<string, QuantizationError>;
    readonly wordLengths: readonly WordLength[];
  };
  /** By channel name. */
  readonly scores?: ReadonlyMap<string, LabelScore>;
}
