/** A byte holds a bin, and one bin is kept for NaN. */
export declare const MAX_BINS: number;
/** The events of one node: the addresses of a stretch of the kernel's list. */
export interface Span {
    readonly from: number;
    readonly to: number;
}
export declare const eventsIn: ({ from, to }: Span) => number;
/** Sums of the loss's negative gradient and of its curvature. */
export interface Slopes {
    readonly gradient: number;
    readonly curvature: number;
}
export interface BinSplit {
    readonly input: number;
    /** How many of the input's cuts lie at or below the high side; 0 parts NaN from all numbers. */
    readonly cutsBelow: number;
    readonly missingHigh: boolean;
    /** The sum over both sides of gradient² / (curvature + ridge). */
    readonly score: number;
    readonly low: Slopes;
    readonly high: Slopes;
}
/** Binned training events with their logits, and `slots` histograms to work in. */
export declare class GradientKernel {
    #private;
    /** Background events have negative `weights`. */
    constructor(columns: readonly Float32Array[], cuts: readonly number[][], weights: Float32Array, slots: number);
    /** Takes the slopes at the present logits, and gives the root's events. */
    startTree(): Span;
    fill(slot: number, { from, to }: Span): void;
    subtract(slot: number, part: number): void;
    /** The best split that leaves at least `least` curvature on either side. */
    findSplit(slot: number, ridge: number, least: number): BinSplit | undefined;
    divide({ from, to }: Span, { input, cutsBelow, missingHigh }: BinSplit): [low: Span, high: Span];
    /** Adds a step to the events' logits: by their side of `split`, or the first to all of them. */
    advance({ from, to }: Span, steps: readonly number[], split?: BinSplit): void;
}
