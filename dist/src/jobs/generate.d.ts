import { type Configuration } from "../array/configuration.ts";
import { type PulseDesign } from "../firmware/pulse/design.ts";
import type { Observer } from "../support/progress.ts";
import type { PulseBdtResults } from "../trees/contest.ts";
import type { TraceBatches } from "../verify/pulse.ts";
import type { Verification } from "../verify/verify.ts";
import { type CalibrateResult } from "./calibrate.ts";
import type { PulseBdtFirmware } from "./pulse-bdt.ts";
export interface GenerateOptions {
    /** Its `tolerance` and `base` count here. */
    readonly configuration?: Configuration;
    /** The output folder of a core that is already synthesized. The new configuration must fit that core. */
    readonly core?: string;
    readonly observer?: Observer;
}
export interface BuildResult extends CalibrateResult {
    readonly design: PulseDesign;
    readonly verification: Verification;
    /** With the option `bdt`: the trees against the linear cut. */
    readonly bdt?: PulseBdtResults;
}
/** A verified output folder, still in memory. */
export interface PulseOutput {
    readonly result: BuildResult;
    readonly files: Map<string, string | Uint8Array>;
}
interface Sources {
    /** For the report. */
    readonly files: readonly string[];
    /** Recorded traces to verify, beside the hard vectors. */
    readonly traces?: TraceBatches;
    readonly builtCore?: PulseDesign;
    /** Puts trees behind the core. */
    readonly addTrees?: (design: PulseDesign) => Promise<PulseBdtFirmware>;
}
/** From a calibration to every file of an output folder. A failed verification throws. */
export declare function pulseOutput(calibrated: CalibrateResult, { files: inputs, traces, builtCore, addTrees }: Sources, { configuration, observer }: GenerateOptions): Promise<PulseOutput>;
export declare function builtCoreOf({ core }: GenerateOptions): Promise<PulseDesign | undefined>;
/** The second half of `build`: joins calibrations (files, or their folders) and writes verified firmware into `out`. */
export declare function generate(calibrations: readonly string[], out: string, options?: GenerateOptions): Promise<BuildResult>;
export {};
