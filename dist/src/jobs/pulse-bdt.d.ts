import { type PulseDesign } from "../firmware/pulse/design.ts";
import type { ReaderSettings } from "../formats/trace.ts";
import type { Observer } from "../support/progress.ts";
import { type PulseBdtResults } from "../trees/contest.ts";
import { type Verification } from "../verify/verify.ts";
export interface PulseBdtOptions {
    /** A column of known classes for the trees to learn. Without it they learn the linear cut's own species. */
    readonly bdtLabels?: string;
    /** A column of known classes that only judges, unless `bdtLabels` does that. */
    readonly labels?: string;
    /** The folder of a pulse core with trees that is already synthesized. */
    readonly core?: string;
    readonly reader?: ReaderSettings;
    readonly observer?: Observer;
}
export interface PulseBdtFirmware {
    /** In place of the pulse core's own. */
    readonly files: Map<string, string | Uint8Array>;
    /** Of the two cores as one. */
    readonly verification: Verification;
    readonly results: PulseBdtResults;
}
/** What `build` needs for trees. It fails on a wrong core now, and not after the calibration. */
export declare function planTrees(files: readonly string[], options: PulseBdtOptions): Promise<{
    builtCore: PulseDesign | undefined;
    addTrees: (pulse: PulseDesign) => Promise<PulseBdtFirmware>;
}>;
