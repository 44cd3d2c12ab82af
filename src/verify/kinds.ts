import { join } from "node:path";
import { DESIGN_FILE, type Folder, readDesign } from "../firmware/folder.ts";
import { InputError } from "../support/errors.ts";
import type { OpenSubject, Subject } from "./subject.ts";

/** By the `kind` in `design.json`. Each is loaded only when a folder needs it. */
const KINDS = new Map<string, () => Promise<OpenSubject>>([
  ["pulse", async () => (await import("./pulse.ts")).openPulseSubject],
  ["bdt", async () => (await import("./trees.ts")).openTreeSubject],
  ["pulse-bdt", async () => (await import("./pulse-bdt.ts")).openPulseBdtSubject],
]);

export async function openSubject(folder: Folder): Promise<Subject> {
  const stored = await readDesign(folder);
  const load = KINDS.get(stored.kind);
  if (!load)
    throw new InputError(
      `${join(folder.path, DESIGN_FILE)} is of the unknown kind ${JSON.stringify(stored.kind)}`,
    );
  return (await load())(stored, folder);
}
