import fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileError, InputError } from "./errors.js";
import { hasEnded, PROCESS_TAG } from "./lock.js";
/** Whether `path` is one of `others`, under any name. */
export function isAmong(path, others) {
    const identity = (each) => {
        const { dev, ino } = fs.statSync(each, { bigint: true });
        return `${dev}:${ino}`;
    };
    return (fs.existsSync(path) && others.some((other) => fs.existsSync(other) && identity(other) === identity(path)));
}
async function writeThrough(path, produce) {
    const descriptor = fs.openSync(path, "w");
    try {
        return await produce((data) => fs.writeFileSync(descriptor, data));
    }
    finally {
        fs.closeSync(descriptor);
    }
}
async function writeBeside(target, mode, produce) {
    const dir = dirname(target);
    const prefix = `.${basename(target)}.partial-`;
    fs.mkdirSync(dir, { recursive: true });
    for (const name of fs.readdirSync(dir))
        if (name.startsWith(prefix) && hasEnded(name.slice(prefix.length)))
            fs.rmSync(join(dir, name), { force: true });
    const partial = join(dir, prefix + PROCESS_TAG);
    try {
        const result = await writeThrough(partial, produce);
        if (mode !== undefined)
            fs.chmodSync(partial, mode);
        fs.renameSync(partial, target);
        return result;
    }
    finally {
        fs.rmSync(partial, { force: true });
    }
}
/** Writes a file, piece by piece, under another name, and gives it its own only when it is whole. */
export async function streamOutputFile(path, produce, options = {}) {
    if (path === "")
        throw new InputError("The output file's name is empty");
    try {
        if (path === "/dev/stdout")
            return await produce((data) => void process.stdout.write(Buffer.from(data)));
        const existing = fs.statSync(path, { throwIfNoEntry: false });
        // A device or a pipe cannot be replaced; a folder fails here, before any work.
        if (existing && !existing.isFile())
            return await writeThrough(path, produce);
        if (isAmong(path, options.inputs ?? []))
            throw new InputError(`${path} is an input of this job; give the output another name`);
        return await writeBeside(existing ? fs.realpathSync(path) : path, existing?.mode, produce);
    }
    catch (error) {
        throw fileError(path, error);
    }
}
/** Writes one file, all or nothing. */
export async function writeOutputFile(path, content, options) {
    await streamOutputFile(path, typeof content === "function" ? content : (write) => write(content), options);
}
