import type { CalibratedChannel } from "./calibration.ts";
import { type PrototypeMove } from "./drift.ts";
export interface DriftCheck {
    readonly verdict: "stable" | "drifted" | "unchecked";
    readonly detail: string;
    readonly moves: readonly PrototypeMove[];
}
export declare function checkDrift(channel: CalibratedChannel, all: readonly Uint16Array[]): DriftCheck;
