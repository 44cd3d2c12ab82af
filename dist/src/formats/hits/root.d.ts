import type { Observer } from "../../support/progress.ts";
import type { HitRows } from "./event.ts";
export declare function readRootHits(file: string, { tree, withEnergy, observer }: {
    tree?: string;
    withEnergy?: boolean;
    observer?: Observer;
}, add: (rows: HitRows) => void): Promise<void>;
