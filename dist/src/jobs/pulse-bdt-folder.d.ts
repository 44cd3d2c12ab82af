import { PulseTrees } from "../../emulator/pulse-bdt.ts";
import type { OpenDesign } from "../firmware/folder.ts";
import { type PulseBdt } from "../firmware/pulse-bdt/design.ts";
import type { Observer } from "../support/progress.ts";
import { PulseBoards } from "../verify/pulse-boards.ts";
/** Undefined if the folder holds another kind of design. */
export declare function pulseBdtIn({ folder, stored }: OpenDesign): PulseBdt | undefined;
/** Both cores of each board, emulated from the folder's `.gos` files. Undefined as for `pulseBdtIn`. */
export declare function loadPulseBdt(opened: OpenDesign, observer?: Observer): Promise<{
    boards: PulseBoards;
    trees: PulseTrees;
} | undefined>;
