/** The calorimeter, and what counts as an interacting layer in it. Lengths are in mm. */
export interface Geometry {
    readonly layers: number;
    /** Along each side of a layer. */
    readonly pads: number;
    readonly pitch: number;
    /** From one layer to the next. */
    readonly spacing: number;
    /** Whether the hits' RMS must exceed `interactingRms` in `both` x and y, or the two `summed` in quadrature. */
    readonly interactingRule: "both" | "summed";
    readonly interactingRms: number;
    /** The fewest hits of an interacting layer. */
    readonly interactingHits: number;
}
/** The SDHCAL prototype, as the paper describes it. */
export declare const SDHCAL: Geometry;
/** Fills in the paper's values, and checks the rest. */
export declare function geometryOf(given: Partial<Geometry>): Geometry;
