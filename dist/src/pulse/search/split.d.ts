import { type Projection } from "../fisher.ts";
import { type Shapes } from "../shapes.ts";
import { type Valley } from "./valley.ts";
export interface Split {
    readonly discriminant: Projection;
    readonly valley: Valley;
}
/** The split with the deepest valley, as seen on the pulses that gave it. */
export declare function bestSplit(shapes: Shapes): Split | undefined;
/**
 * Each pulse's score by a split that was found, from the start, without it. A search this free finds a valley in
 * any small sample; only a real one shows again in pulses that it has not seen.
 */
export declare function heldOutScores(shapes: Shapes, whole: Split): Float64Array;
