import type { Labels, ShapeTable } from "../kernels/cluster.ts";
export declare const FUZZINESS = 1.2;
export interface Clustering {
    readonly centres: number[][];
    /** Per cluster, each row's membership. */
    readonly memberships: Float64Array[];
}
export interface FuzzyOptions {
    readonly fuzziness?: number;
    /** Centres to start from, in place of random memberships. */
    readonly start?: readonly (readonly number[])[];
    /** Clusters whose centre stays at its start. */
    readonly fixed?: readonly number[];
}
export declare function fuzzyCMeans(table: ShapeTable, clusters: number, options?: FuzzyOptions): Clustering;
/** Each row's cluster of greatest membership. */
export declare function hardLabels(memberships: readonly Float64Array[]): Labels;
