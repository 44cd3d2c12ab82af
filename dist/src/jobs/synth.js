import { openFolder } from "../firmware/folder.js";
import { openSubject } from "../verify/kinds.js";
import { synthesize } from "../verify/synthesize.js";
/** Synthesizes the VHDL in an output folder of any kind, tests the netlist, and counts its cells. */
export async function synth(directory, options = {}) {
    const folder = await openFolder(directory);
    return synthesize(await openSubject(folder), folder, options);
}
