import { type ShapeTable } from "./table.ts";
/** The state of fuzzy c-means on a table. Make it inside `withTables`. */
export declare class FuzzyClusters {
    #private;
    constructor(table: ShapeTable, clusters: number, fuzziness: number);
    /** Each row's membership of a cluster, as a view that is valid until the next table or kernel call. */
    memberships(cluster: number): Float32Array;
    /**
     * Where `centres` is given, the memberships are first updated from them. Returns the centres of the memberships,
     * and the largest change of a membership.
     */
    round(centres?: readonly Float64Array[]): {
        centres: Float64Array[];
        change: number;
    };
}
