export declare const openTrees: (directory: string) => Promise<import("../cores/read.ts").OpenCore<import("../cores/trees/kind.ts").PlacedTrees>>;
