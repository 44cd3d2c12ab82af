import type { Folder } from "../firmware/folder.ts";
import type { Subject } from "./subject.ts";
export interface ClockEstimate {
    readonly clockMHz: number;
    /** What was placed and timed. */
    readonly clockProxy: string;
}
/** No open placer knows the ECP3 or is at hand for the ECP5, so the core is timed on a smaller, slower family. */
export declare function estimateClock({ core, proxy }: Subject, folder: Folder): Promise<ClockEstimate>;
