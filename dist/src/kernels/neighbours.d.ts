type Points = Record<"xs" | "ys" | "weights" | "sums", Float64Array>;
/** Weighs the neighbours of points in a plane. */
export declare class Neighbours {
    #private;
    /** The arrays for so many points, of which the caller fills all but `sums`. */
    points(count: number): Points;
    /** Fills `sums` for the points [from, to), from those among them that lie within `reach` in x and y. Each is its own neighbour. */
    sumNear(from: number, to: number, reach: number): void;
}
export {};
