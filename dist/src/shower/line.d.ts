/** A place in the calorimeter; x and y are in pads. */
export interface Point {
    readonly layer: number;
    readonly x: number;
    readonly y: number;
}
/** The unweighted least-squares line through points, x and y against the layer; along the beam if they share a layer. */
export declare class Line {
    #private;
    constructor(points: readonly Point[]);
    /** Within the point's layer, in pads². */
    squaredDistance({ layer, x, y }: Point): number;
}
