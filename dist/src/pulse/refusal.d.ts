import type { RefusalReason } from "./calibration.ts";
/** Fewer pulses than this cannot show two peaks with a valley between them. */
export declare const MIN_PULSES = 50;
/** A channel cannot be given weights that deserve trust. The other channels go on. */
export declare class Refusal extends Error {
    readonly reason: RefusalReason;
    constructor(reason: RefusalReason, detail: string);
}
export declare function requirePulses(count: number, what: string): void;
