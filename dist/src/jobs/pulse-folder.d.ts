import { PulseBoards } from "../cores/pulse/boards.ts";
import type { PulseDesign } from "../cores/pulse/design.ts";
import type { OpenCore } from "../cores/read.ts";
import type { StreamDesign } from "../cores/stream/design.ts";
import type { TreeDesign } from "../cores/trees/design.ts";
import type { Observer } from "../support/progress.ts";
export interface PulseFolder extends OpenCore {
    readonly pulse: PulseDesign;
    /** Each board's trees, in a folder that was built with them. */
    readonly models?: readonly TreeDesign[];
    /** The same design, if it is the free-running core's. */
    readonly stream?: StreamDesign;
}
export declare function openPulseFolder(directory: string): Promise<PulseFolder>;
export declare const readPulseDesign: (directory: string) => Promise<PulseDesign>;
/** What a folder's `.gos` files load, as writes to the registers of the core that takes traces; and its own core's identity. */
export declare function pulseLoads({ folder, kind, design, stream }: PulseFolder, observer?: Observer): Promise<{
    boards: import("../firmware/configuration.ts").BoardLoad[];
    isUnedited: boolean;
    identity: number;
}>;
/** The folder's pulse cores, emulated from its `.gos` files. */
export declare function loadPulseBoards(directory: string, observer?: Observer): Promise<PulseBoards>;
