/** A number, or a list of them, for each chosen branch. */
export type Entry = Readonly<Record<string, number | ArrayLike<number>>>;
export interface OpenTree {
    readonly name: string;
    readonly entries: number;
    /** Full names, such as `DHCALEvent.I`. */
    readonly branches: readonly string[];
    /** Visits every entry, with the branches under the keys given. */
    read(branches: Readonly<Record<string, string>>, visit: (entry: Entry, index: number) => void): Promise<void>;
}
/** Lends `use` the trees at the top of a ROOT file, or the one at the path `only`. */
export declare function withRootTrees(file: string, only: string | undefined, use: (trees: OpenTree[]) => Promise<void>): Promise<void>;
