import { join } from "node:path";
import { DESIGN_FILE, readDesign } from "../firmware/folder.js";
import { InputError } from "../support/errors.js";
/** By the `kind` in `design.json`. Each is loaded only when a folder needs it. */
const KINDS = new Map([
    ["pulse", async () => (await import("./pulse.js")).openPulseSubject],
    ["bdt", async () => (await import("./trees.js")).openTreeSubject],
    ["pulse-bdt", async () => (await import("./pulse-bdt.js")).openPulseBdtSubject],
]);
export async function openSubject(folder) {
    const stored = await readDesign(folder);
    const load = KINDS.get(stored.kind);
    if (!load)
        throw new InputError(`${join(folder.path, DESIGN_FILE)} is of the unknown kind ${JSON.stringify(stored.kind)}`);
    return (await load())(stored, folder);
}
