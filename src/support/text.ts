import { readFile, stat } from "node:fs/promises";
import { fileError, InputError } from "./errors.ts";

/** A whole UTF-8 file, without its byte-order mark. */
export async function readText(path: string, mostBytes: number): Promise<string> {
  try {
    if ((await stat(path)).size > mostBytes)
      throw new InputError(`${path} is larger than ${mostBytes >> 20} MiB`);
    return new TextDecoder().decode(await readFile(path));
  } catch (error) {
    throw fileError(path, error);
  }
}

/** `path` names the text's file in the error. */
export function parseJson(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${path} is not JSON: ${(error as Error).message}`);
  }
}
