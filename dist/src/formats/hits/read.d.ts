import type { Observer } from "../../support/progress.ts";
import { type HitEvent, type HitLimits } from "./event.ts";
export interface HitOptions {
    /** The tree to read, where a ROOT file has several. */
    readonly tree?: string;
    /** Read the beam energy too, if the file has it. */
    readonly withEnergy?: boolean;
    readonly observer?: Observer;
}
/** Streams the events of a hit table or a ROOT tree, in file order. An event is valid only while it is visited. */
export declare function readHits(file: string, limits: HitLimits, visit: (event: HitEvent) => void, options?: HitOptions): Promise<void>;
