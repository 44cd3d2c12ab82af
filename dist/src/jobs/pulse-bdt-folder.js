// Reads the output folder of `build --bdt`.
import { PulseTrees } from "../../emulator/pulse-bdt.js";
import { PULSE_BDT_KIND, restorePulseBdt } from "../firmware/pulse-bdt/design.js";
import { loadedBoards } from "../firmware/read-boards.js";
import { PulseBoards } from "../verify/pulse-boards.js";
/** Undefined if the folder holds another kind of design. */
export function pulseBdtIn({ folder, stored }) {
    return stored.kind === PULSE_BDT_KIND ? restorePulseBdt(stored, folder) : undefined;
}
/** Both cores of each board, emulated from the folder's `.gos` files. Undefined as for `pulseBdtIn`. */
export async function loadPulseBdt(opened, observer) {
    const design = pulseBdtIn(opened);
    if (!design)
        return undefined;
    const { boards } = await loadedBoards(opened.folder, design.configuration, observer);
    const pulseBoards = boards.map((board) => design.split(board).pulse);
    return {
        boards: new PulseBoards(design.pulse, pulseBoards),
        trees: new PulseTrees(design, boards),
    };
}
