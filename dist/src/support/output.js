import fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileError, InputError } from "./errors.js";
import { withLock } from "./lock.js";
import { isAmong } from "./output-file.js";
import { isSwitching, settle, switchFiles } from "./switch-files.js";
/** Lists the files that pidforge wrote into a folder, which are the only ones that it replaces or removes. */
const MANIFEST = ".pidforge-files.json";
const FORMAT = { format: "pidforge-files", version: 1 };
const LOCK = ".pidforge-lock";
const isInside = (name) => typeof name === "string" && name.split(/[/\\]/).every((part) => !/^\.{0,2}$|\0/.test(part));
const entry = (path) => fs.lstatSync(path, { throwIfNoEntry: false });
/** The part of a name's path that exists but is no plain folder, if any. */
function blockedFolder(dir, name) {
    const parent = dirname(name);
    if (parent === ".")
        return undefined;
    return (blockedFolder(dir, parent) ?? (entry(join(dir, parent))?.isDirectory() === false ? parent : undefined));
}
function listedFiles(path) {
    const text = fs.readFileSync(path, "utf8");
    const damaged = new InputError(`${path} is damaged, so pidforge cannot tell its files; use an empty folder`);
    try {
        const { format, version, files } = JSON.parse(text);
        if (format === FORMAT.format && version === FORMAT.version && files.every(isInside))
            return files;
    }
    catch {
        throw damaged;
    }
    throw damaged;
}
/** The files of earlier runs that are still there. What the user put in their place, a link say, is not ours. */
export function ownFiles(dir) {
    if (!fs.existsSync(join(dir, MANIFEST)))
        return [];
    return [MANIFEST, ...listedFiles(join(dir, MANIFEST))].filter((name) => !blockedFolder(dir, name) && entry(join(dir, name))?.isFile());
}
function refuseForeign(dir, names, own) {
    const ours = new Set(own);
    for (const name of names) {
        if (!isInside(name))
            throw new RangeError(`"${String(name)}" is not a path inside the output folder`);
        const blocked = blockedFolder(dir, name);
        if (blocked || (entry(join(dir, name)) && !ours.has(name) && !isSwitching(dir, name)))
            throw new InputError(`${join(dir, blocked ?? name)} is in the way, and pidforge did not write it; move it or choose another output folder`);
    }
}
/** Fails now, and not after a long job, if the folder cannot take files of these names. It writes nothing. */
export function checkOutputFolder(dir, names = []) {
    if (dir === "")
        throw new InputError("The output folder's name is empty");
    try {
        let existing = resolve(dir);
        while (!entry(existing))
            existing = dirname(existing);
        if (!fs.statSync(existing).isDirectory())
            throw new InputError(`${dir} is a file, not a folder`);
        fs.accessSync(existing, fs.constants.W_OK);
        // In the middle of a switch the list and the files need not agree; the writer checks under its lock.
        if (!entry(join(dir, LOCK)))
            refuseForeign(dir, names, ownFiles(dir));
    }
    catch (error) {
        throw fileError(dir, error);
    }
}
function replaceOutput(dir, files, options) {
    settle(dir);
    const own = ownFiles(dir);
    refuseForeign(dir, [MANIFEST, ...files.keys()], own);
    const stays = (name) => options.keep?.(name) || isAmong(join(dir, name), options.inputs ?? []);
    const kept = new Set(own.filter((name) => name !== MANIFEST && !files.has(name) && stays(name)));
    const manifest = JSON.stringify({ ...FORMAT, files: [...kept, ...files.keys()].sort() }, null, 2);
    const old = own.filter((name) => !kept.has(name));
    switchFiles(dir, old, new Map([[MANIFEST, `${manifest}\n`], ...files]));
}
/**
 * Replaces the earlier output in `dir` by `files`, all or nothing, even if the process is killed or the disk
 * fills. Files that pidforge did not write are never touched.
 */
export async function writeOutputFolder(dir, files, options = {}) {
    checkOutputFolder(dir);
    try {
        fs.mkdirSync(dir, { recursive: true });
        const real = fs.realpathSync.native(dir);
        await withLock(join(real, LOCK), () => replaceOutput(real, files, options));
    }
    catch (error) {
        throw fileError(dir, error);
    }
}
