import type { Files } from "../cores/render.ts";
import { type TreeDesign, type TreeOptions } from "../cores/trees/design.ts";
import { type BoardPlace } from "../firmware/configuration.ts";
import type { Packaging } from "../firmware/packaging.ts";
import type { Observer } from "../support/progress.ts";
import type { Ensemble } from "../trees/ensemble.ts";
import type { Verification } from "../verify/verify.ts";
export interface BdtFirmwareOptions extends Omit<TreeOptions, "core">, Packaging {
    /** `logic`, `table`, or the folder of a built table core: the model is fitted to that, and needs no synthesis. */
    readonly core?: string;
    /** The board that `board.gos` loads; by default the first. */
    readonly board?: BoardPlace;
    /** The byte address of the core's first register. */
    readonly base?: number;
}
export interface BdtFirmware {
    readonly design: TreeDesign;
    /** An output folder's files, by relative path. */
    readonly files: Files;
    readonly verification: Verification;
}
/** Rows of the sample that are verified, after the design's own corner cases. */
export declare const VERIFIED_ROWS = 10000;
/** The options of a new core; undefined if they name a built one. */
export declare function newCoreOptions(options: BdtFirmwareOptions): TreeOptions | undefined;
/**
 * Quantizes an ensemble, generates its core, and verifies the result. `sample` has a column for each input. An
 * ensemble of several outputs, with a cut each, makes a cascade: the core also gives the AND of their decisions.
 */
export declare function bdtFirmware(model: Ensemble, sample: readonly Float64Array[], options?: BdtFirmwareOptions, observer?: Observer): Promise<BdtFirmware>;
