import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileError, InputError } from "../support/errors.js";
import { parseJson } from "../support/text.js";
export const DESIGN_FILE = "design.json";
export const DESIGN_FORMAT = { format: "pidforge-design", version: 1 };
/** The synthesizable sources in `hdl/`, in the order of analysis, one a line. */
export const FILE_LIST = "hdl/files.txt";
export function folderInMemory(files, path = ".") {
    return {
        path,
        names: [...files.keys()],
        async read(name) {
            const content = files.get(name);
            if (content === undefined)
                throw new InputError(`${join(path, name)} is missing`);
            return typeof content === "string" ? content : Buffer.from(content).toString();
        },
    };
}
export async function openFolder(path) {
    const unreadable = (name) => (error) => {
        throw fileError(join(path, name), error);
    };
    const list = (name) => readdir(join(path, name)).catch(unreadable(name));
    const names = await list("");
    if (!names.includes(DESIGN_FILE))
        throw new InputError(`${path} has no ${DESIGN_FILE}: give a folder that build, generate or a bdt command wrote`);
    if (names.includes("hdl"))
        names.push(...(await list("hdl")).map((name) => `hdl/${name}`));
    return { path, names, read: (name) => readFile(join(path, name), "utf8").catch(unreadable(name)) };
}
/** `design.json`, checked as far as every kind shares it. The kind's own schema checks the rest. */
export async function readDesign(folder) {
    const path = join(folder.path, DESIGN_FILE);
    const text = await folder.read(DESIGN_FILE);
    const stored = parseJson(text, path);
    if (stored?.format !== DESIGN_FORMAT.format || typeof stored.kind !== "string")
        throw new InputError(`${path} is not a pidforge design`);
    if (stored.version !== DESIGN_FORMAT.version)
        throw new InputError(`${path} has version ${String(stored.version)}; this pidforge reads ${DESIGN_FORMAT.version}`);
    return stored;
}
export async function openDesign(path) {
    const folder = await openFolder(path);
    return { folder, stored: await readDesign(folder) };
}
