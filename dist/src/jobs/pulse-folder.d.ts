import { type OpenDesign } from "../firmware/folder.ts";
import { type PulseDesign } from "../firmware/pulse/design.ts";
import type { Observer } from "../support/progress.ts";
import { PulseBoards } from "../verify/pulse-boards.ts";
export declare function readPulseDesign(directory: string): Promise<PulseDesign>;
export declare function pulseBoardsIn({ folder, stored }: OpenDesign, observer?: Observer): Promise<PulseBoards>;
/** The folder's boards, emulated from its `.gos` files. */
export declare function loadPulseBoards(directory: string, observer?: Observer): Promise<PulseBoards>;
