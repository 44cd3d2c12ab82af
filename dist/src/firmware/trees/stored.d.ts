import { type TreeDesign } from "../../quantize/tree-design.ts";
import type { BoardPlace, Configuration } from "../configuration.ts";
import type { Core } from "../core.ts";
import { type Folder } from "../folder.ts";
export declare const TREE_KIND = "bdt";
/** Where the core is: its board, and the byte address of its first register there. */
export interface Placement {
    readonly board: BoardPlace;
    readonly base: number;
}
/** A design with all that follows from it. */
export interface PlacedTrees {
    readonly design: TreeDesign;
    readonly placement: Placement;
    readonly core: Core;
    readonly configuration: Configuration;
}
/** A leaf is its value, and a split a list. JSON has no infinities, so such a cut is a text. */
type StoredTree = number | readonly [number, (number | string)[], boolean, StoredTree, StoredTree];
/** A design as JSON holds it. */
export declare const storeDesign: (design: TreeDesign) => {
    hardware: import("../../quantize/tree-design.ts").TreeHardware;
    cuts: readonly number[];
    sumBound: number;
    tolerance: number;
    model: {
        inputs: readonly string[];
        precision: "float32" | "float64";
        acceptsMissing: boolean;
        link: import("../../trees/ensemble.ts").Link;
        logisticSlope?: number;
        outputs: {
            name: string;
            base: number;
            trees: StoredTree[];
        }[];
    };
    sums: {
        name: string;
        base: number;
        trees: StoredTree[];
    }[];
};
/** Runs `restore`. Whatever goes wrong in it, down to a value that fits no register, is the stored file's fault. */
export declare function blamingFile<T>(folder: Pick<Folder, "path">, restore: () => T): T;
/** The inverse of `storeDesign`. The order of its keys is always the same, which the core's identity needs. */
export declare function restoreDesign(stored: unknown): TreeDesign;
export declare function placeTrees(design: TreeDesign, placement: Placement): PlacedTrees;
/** From a folder's parsed `design.json`. */
export declare const restoreTrees: (stored: unknown, folder: Pick<Folder, "path">) => PlacedTrees;
export declare function readTrees(folder: Folder): Promise<PlacedTrees>;
export {};
