// Opens an output folder of any kind.
import { join } from "node:path";
import { DESIGN_FILE, FILE_LIST, readSources } from "../firmware/folder.js";
import { InputError } from "../support/errors.js";
import { fileState } from "../support/file-list.js";
import { named } from "./named.js";
import { pulseTreesKind } from "./pulse-trees/kind.js";
import { pulseKind } from "./pulse/kind.js";
import { readCore } from "./read.js";
import { streamKind } from "./stream/kind.js";
import { treeKind } from "./trees/kind.js";
const KINDS = [pulseKind, treeKind, pulseTreesKind, streamKind];
export const openCore = (source) => readCore(source, KINDS, (kind, { path }) => `${join(path, DESIGN_FILE)} is of the unknown kind ${JSON.stringify(kind)}`);
export const isOfKind = (opened, kind) => opened.kind === kind;
/** The VHDL or Verilog from which a folder's core was synthesized; undefined if the folder was stripped of it. */
export async function builtSources(folder) {
    if (!folder.names.includes(FILE_LIST))
        return undefined;
    const sources = new Map(await readSources(folder));
    const edited = folder
        .written()
        ?.find((file) => sources.has(file.name.replace(/^hdl\//, "")) && fileState(folder.path, file) === "edited");
    if (edited)
        throw new InputError(`${join(folder.path, edited.name)} was edited, so pidforge cannot tell which core is on the boards`);
    return sources;
}
/** A folder's core under its own name. */
export const implementationOf = ({ kind, design, packaging }) => named(kind.implement(design), packaging.name);
