import { type InputPort } from "../quantize/tree-ports.ts";
import { type Ensemble } from "../trees/ensemble.ts";
/**
 * Events that try each threshold, and a step either side, with the other inputs set to lead to its node; and the
 * ends of every port. The same for the same design.
 */
export declare function hardEvents(model: Ensemble, ports: readonly InputPort[]): Generator<number[]>;
