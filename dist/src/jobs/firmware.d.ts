import type { CoreKind, Hardware, Vector } from "../cores/kind.ts";
import type { OpenCore } from "../cores/read.ts";
import { type Files } from "../cores/render.ts";
import { type Packaging } from "../firmware/packaging.ts";
import type { Observer } from "../support/progress.ts";
import { type Batches, type Verified } from "../verify/verify.ts";
export interface FirmwareRequest<Input> extends Packaging {
    /** A core that is already synthesized. Its sources are copied, and its name and language kept. */
    readonly built?: OpenCore;
    /** Inputs to verify beside the design's corner cases. */
    readonly further?: Batches<Input>;
    readonly observer?: Observer;
}
/** Renders a design and verifies the files, which are still in memory. A failed check throws. */
export declare function verifiedFirmware<Design, Input extends Vector>(kind: CoreKind<Design, Input>, design: Design, { built, further, observer, ...request }?: FirmwareRequest<Input>): Promise<Verified & {
    files: Files;
    hardware: Hardware;
}>;
