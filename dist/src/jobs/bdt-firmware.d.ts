import { type BoardPlace } from "../firmware/configuration.ts";
import { type TreeDesign, type TreeOptions } from "../quantize/tree-design.ts";
import type { Observer } from "../support/progress.ts";
import type { Ensemble } from "../trees/ensemble.ts";
import { type Verification } from "../verify/verify.ts";
export interface BdtFirmwareOptions extends TreeOptions {
    /** The folder of a table core that is already built. The model is fitted to it, and needs no synthesis. */
    readonly builtCore?: string;
    /** The board that `board.gos` loads; by default the first. */
    readonly board?: BoardPlace;
    /** The byte address of the core's first register. */
    readonly baseAddress?: number;
}
export interface BdtFirmware {
    readonly design: TreeDesign;
    /** An output folder's files, by relative path. */
    readonly files: Map<string, string | Uint8Array>;
    readonly verification: Verification;
}
/** Rows of the sample that are verified, after the design's own hard vectors. */
export declare const VERIFIED_ROWS = 10000;
/**
 * Quantizes an ensemble, generates its core, and verifies the result. `sample` has a column for each input. An
 * ensemble of several outputs, with a cut each, makes a cascade: the core also gives the AND of their decisions.
 */
export declare function bdtFirmware(model: Ensemble, sample: readonly Float64Array[], options?: BdtFirmwareOptions, observer?: Observer): Promise<BdtFirmware>;
