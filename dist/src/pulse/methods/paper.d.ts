import { type Fit, type Task } from "./method.ts";
/** Prototypes by fuzzy c-means, which both methods share. */
export declare function clusterShapes(task: Task): Omit<Fit, "discriminants">;
/** Eq. 8. */
export declare function fitWeights(task: Task, clusters: Omit<Fit, "discriminants">): Fit;
/** Eq. 13: every sample has the same weight. */
export declare function fitDistance(task: Task, clusters: Omit<Fit, "discriminants">): Fit;
