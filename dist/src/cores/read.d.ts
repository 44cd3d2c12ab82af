import { type Folder } from "../firmware/folder.ts";
import { type Packaging } from "../firmware/packaging.ts";
import type { CoreKind } from "./kind.ts";
export interface OpenCore<Design = unknown> {
    readonly folder: Folder;
    readonly kind: CoreKind<Design>;
    readonly design: Design;
    readonly packaging: Packaging;
    /** The release that rendered all of the folder's firmware, if one did and said so. */
    readonly generator: string | undefined;
}
/** `refusal` words the error for a design of none of the `kinds`. */
export declare function readCore<Design>(source: string | Folder, kinds: readonly CoreKind<Design>[], refusal: (kind: string, folder: Folder) => string): Promise<OpenCore<Design>>;
