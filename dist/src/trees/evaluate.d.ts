import { type Ensemble, type Link, type Split, type Tree } from "./ensemble.ts";
export declare function goesHigh(split: Pick<Split, "cuts" | "missingHigh">, x: number): boolean;
/** The leaf that an event reaches; its inputs are compared as they are given. */
export declare function leafFor(tree: Tree, event: ArrayLike<number>): number;
/** One event's sums, before the link. */
export declare function sumsFor(ensemble: Ensemble, event: ArrayLike<number>): number[];
/** Turns columns of sums, one for each output, into scores, in place. */
export declare function applyLink(link: Link, columns: readonly Float64Array[]): void;
/** The float reference: one event's scores, one for each output, as the model's own library gives them. */
export declare function scoresFor(ensemble: Ensemble, event: ArrayLike<number>): number[];
