import { readFile, stat } from "node:fs/promises";
import { fileError, InputError } from "./errors.js";
/** A whole UTF-8 file, without its byte-order mark. */
export async function readText(path, mostBytes) {
    try {
        if ((await stat(path)).size > mostBytes)
            throw new InputError(`${path} is larger than ${mostBytes >> 20} MiB`);
        return new TextDecoder().decode(await readFile(path));
    }
    catch (error) {
        throw fileError(path, error);
    }
}
/** `path` names the text's file in the error. */
export function parseJson(text, path) {
    try {
        return JSON.parse(text);
    }
    catch (error) {
        throw new InputError(`${path} is not JSON: ${error.message}`);
    }
}
