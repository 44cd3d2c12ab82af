import type { LabelScore } from "../../array/labels.ts";
import type { Hardware } from "../../cores/kind.ts";
import type { PulseFormats } from "../../cores/pulse/formats.ts";
import type { Calibration } from "../../pulse/calibration.ts";
import type { PulseBdtResults } from "../../trees/versus-linear.ts";
import type { Verification } from "../../verify/verify.ts";
import type { QuantizationError, WordLength } from "../numerics.ts";
export type { LabelScore };
export interface PulseResults {
    readonly calibration: Calibration;
    /** The input files. Only their base names are shown. */
    readonly files?: readonly string[];
    /** crate.sfp.board.channel, by channel name. */
    readonly places?: ReadonlyMap<string, string>;
    /** Absent where no core was generated. */
    readonly firmware?: {
        readonly hardware: Pick<Hardware, "core" | "configuration" | "estimatedLuts">;
        readonly formats: PulseFormats;
        readonly tolerance: number;
        readonly verification: Verification;
        /** By channel name. */
        readonly errors: ReadonlyMap<string, QuantizationError>;
        readonly wordLengths: readonly WordLength[];
    };
    /** By channel name. */
    readonly scores?: ReadonlyMap<string, LabelScore>;
    /** Trees behind the core. */
    readonly trees?: PulseBdtResults;
}
