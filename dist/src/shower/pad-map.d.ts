import type { Geometry } from "./geometry.ts";
/** The fired pads of an event, of which there is at least one. A pad may be listed more than once. */
export interface Hits {
    readonly hits: number;
    /** Four numbers a hit: layer, i, j and threshold. */
    readonly fields: ArrayLike<number>;
}
/** The hits of one layer: their number, and sums of their pad numbers and of the squares. */
export interface LayerSums {
    readonly layer: number;
    hits: number;
    i: number;
    j: number;
    ii: number;
    jj: number;
}
/** Pads of one layer that are joined by their edges. */
export declare class Cluster {
    layer: number;
    hits: number;
    /** The centre, in pads. */
    x: number;
    y: number;
    /** By a track. */
    taken: boolean;
}
/** One event at a time, with every pad once. Its sums are whole numbers, so the order of the hits changes nothing. */
export declare class PadMap {
    #private;
    hits: number;
    readonly layers: readonly LayerSums[];
    /** How many pads have 1, 2 and 3 as their highest threshold. */
    readonly thresholds: number[];
    /** Ordered pairs of hits in one layer that touch by an edge or a corner. */
    touching: number;
    /** Sorted by layer. */
    clusters: readonly Cluster[];
    /** The pad numbers of each hit. */
    i: Uint16Array<ArrayBuffer>;
    j: Uint16Array<ArrayBuffer>;
    constructor({ layers, pads }: Geometry);
    load(event: Hits): void;
}
