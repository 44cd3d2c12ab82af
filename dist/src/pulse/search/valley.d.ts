export interface Valley {
    readonly cut: number;
    /** How far the count in the valley lies below that of the lower peak, in standard deviations. */
    readonly depth: number;
    /** The one count over the other. */
    readonly ratio: number;
}
/** A shallow valley needs more evidence, since many places and widths are tried. */
export declare const convincing: ({ depth, ratio }: Omit<Valley, "cut">) => boolean;
export declare const deeper: (a: Valley, b: Valley) => boolean;
/** The deepest valley between `low` and `high`. */
export declare function findValley(scores: Float64Array, low?: number, high?: number): Valley;
/** The same for values on any scale. */
export declare function findValleyInRange(values: Float64Array): Valley;
