import type { FrontEnd } from "../kernels/front-end.ts";
export declare const METHODS: readonly ["lda", "paper", "gates", "distance"];
export type Method = (typeof METHODS)[number];
export declare const MAX_SPECIES = 4;
export declare const MAX_BANDS = 8;
export declare const MAX_TRACE_LENGTH = 8192;
/** amplitude = offset + (sum over segments of weight * segment sum) / normaliser */
export interface Discriminant {
    /** One per segment. */
    readonly weights: readonly number[];
    readonly offset: number;
}
/** An amplitude in [low, high] is answered; from `cut` up it speaks for the pair's higher species. */
export interface Cut {
    readonly low: number;
    readonly cut: number;
    readonly high: number;
}
/** The cuts that hold from an energy up to the next band's. */
export interface Band {
    /** A whole number of filtered units, ascending; 0 in the first band. */
    readonly from: number;
    /** One per pair of species. */
    readonly cuts: readonly Cut[];
}
/** All that one channel computes, in floating point. Every method is this datapath with other coefficients. */
export interface Datapath {
    readonly adcBits: 12 | 14;
    /** The longest trace seen in calibration: the core must hold this many samples. */
    readonly traceLength: number;
    readonly species: number;
    readonly frontEnd: FrontEnd;
    /** In the order of `speciesPairs`; each is 0 at its lower species' prototype and 1 at its higher one's. */
    readonly discriminants: readonly Discriminant[];
    /** 1 to `MAX_BANDS`. */
    readonly bands: readonly Band[];
}
/** (0, 1), (0, 2), (1, 2), (0, 3), ...: a further species only adds pairs at the end. */
export declare function speciesPairs(species: number): [lower: number, higher: number][];
/** A discriminant as the paper writes it: eq. 8's weights, and eq. 10's scale and offset. */
export interface ScaledDiscriminant extends Discriminant {
    readonly scale: number;
}
/** Folds eq. 10's scale into the weights. */
export declare function toDatapath(model: Omit<Datapath, "discriminants"> & {
    readonly discriminants: readonly ScaledDiscriminant[];
}): Datapath;
