/** Beyond this many pads from layer to layer, a bin of rho no longer fits the kernel's 15 bits. */
export declare const MAX_PADS_PER_LAYER = 30;
export interface HoughShape {
    readonly layers: number;
    readonly pads: number;
    /** The distance between layers, in pads. */
    readonly padsPerLayer: number;
    /** What a run of points must cross, and the longest step in it, in layers. */
    readonly fewestLayers: number;
    readonly longestStep: number;
}
/**
 * Finds aligned points in a plane that holds the beam: those within two pads of each other in
 * rho = z cos(theta) + x sin(theta), at one of 100 angles.
 */
export declare class HoughPlane<Point extends Readonly<Record<"layer" | "x" | "y", number>>> {
    #private;
    constructor(shape: HoughShape, axis: "x" | "y");
    /** Lets points vote. They are sorted by layer, and their places are in pads. At most `mostStrips` will be searched. */
    vote(points: readonly Point[], mostStrips: number): void;
    /** The longest run in the fullest strip that has one and was not searched before. */
    nextRun(): Point[] | undefined;
    /** Keeps the point at this place in the list out of later runs. */
    withdraw(point: number): void;
}
