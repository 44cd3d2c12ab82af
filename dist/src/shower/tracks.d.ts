import type { Geometry } from "./geometry.ts";
import type { Cluster } from "./pad-map.ts";
export interface Tracks {
    readonly tracks: number;
    /** Hits in the tracks' clusters. */
    readonly trackHits: number;
    /** Hits in clusters that are not dense. */
    readonly sparseHits: number;
}
/** Counts track segments: lines of sparse clusters that the Hough transform finds in z-x, and then in z-y. */
export declare class TrackFinder {
    #private;
    constructor({ layers, pads, pitch, spacing }: Geometry);
    /** `clusters` are sorted by layer. Those on tracks get marked. */
    find(clusters: readonly Cluster[]): Tracks;
}
