/** Ascending cuts that divide the values into at most `bins` bins, each about as full as the others. */
export declare function binCuts(values: Float32Array, bins: number): number[];
