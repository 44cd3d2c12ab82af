// Reads a pulse core's output folder.
import { openFolder, readDesign } from "../firmware/folder.js";
import { pulseConfiguration } from "../firmware/pulse/design.js";
import { parsePulseDesign } from "../firmware/pulse/stored.js";
import { loadedBoards } from "../firmware/read-boards.js";
import { PulseBoards } from "../verify/pulse-boards.js";
export async function readPulseDesign(directory) {
    const folder = await openFolder(directory);
    return parsePulseDesign(await readDesign(folder), folder);
}
/** The folder's boards, emulated from its `.gos` files. */
export async function loadPulseBoards(directory, observer) {
    const design = await readPulseDesign(directory);
    const { boards } = await loadedBoards(await openFolder(directory), pulseConfiguration(design), observer);
    return new PulseBoards(design, boards);
}
