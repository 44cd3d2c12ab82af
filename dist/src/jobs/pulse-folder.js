// Reads a pulse core's output folder.
import { openDesign } from "../firmware/folder.js";
import { pulseConfiguration } from "../firmware/pulse/design.js";
import { parsePulseDesign } from "../firmware/pulse/stored.js";
import { loadedBoards } from "../firmware/read-boards.js";
import { PulseBoards } from "../verify/pulse-boards.js";
export async function readPulseDesign(directory) {
    const { folder, stored } = await openDesign(directory);
    return parsePulseDesign(stored, folder);
}
export async function pulseBoardsIn({ folder, stored }, observer) {
    const design = parsePulseDesign(stored, folder);
    const { boards } = await loadedBoards(folder, pulseConfiguration(design), observer);
    return new PulseBoards(design, boards);
}
/** The folder's boards, emulated from its `.gos` files. */
export async function loadPulseBoards(directory, observer) {
    return pulseBoardsIn(await openDesign(directory), observer);
}
