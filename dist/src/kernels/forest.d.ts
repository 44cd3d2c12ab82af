export interface ForestInput {
    /** Values are rounded to float32 before they meet a cut. */
    readonly toFloat32: boolean;
    /** If every cut is a whole number of steps of `1 / scale`, saying so can save a search. */
    readonly scale?: number;
}
/** `value >= cut` goes high. A side is a leaf's value, or an earlier node of the same tree. */
export interface ForestNode {
    readonly input: number;
    readonly cut: number;
    readonly missingHigh: boolean;
    readonly low: ForestNode | number;
    readonly high: ForestNode | number;
}
export interface ForestSum {
    readonly base: number;
    /** Each tree's nodes, children first. */
    readonly trees: readonly (readonly ForestNode[])[];
}
/** Keys and leaf numbers have 16 bits. */
export declare const FOREST_LIMITS: {
    readonly cutsPerInput: 65000;
    readonly nodesPerTree: 32768;
};
/** Sums of trees over columns of events, in SIMD. Sums are doubles, added in the trees' order. */
export declare class Forest {
    #private;
    constructor(inputs: readonly ForestInput[], sums: readonly ForestSum[]);
    /** A column of sums for each output, from the first `rows` values of a column for each input. */
    sums(columns: readonly Float64Array[], rows: number): Float64Array[];
}
