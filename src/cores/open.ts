// Opens an output folder of any kind.
import { join } from "node:path";
import { DESIGN_FILE, FILE_LIST, type Folder, readSources } from "../firmware/folder.ts";
import { InputError } from "../support/errors.ts";
import { fileState } from "../support/file-list.ts";
import type { CoreKind, Implementation } from "./kind.ts";
import { named } from "./named.ts";
import { pulseTreesKind } from "./pulse-trees/kind.ts";
import { pulseKind } from "./pulse/kind.ts";
import { type OpenCore, readCore } from "./read.ts";
import { streamKind } from "./stream/kind.ts";
import { treeKind } from "./trees/kind.ts";

const KINDS: readonly CoreKind<unknown>[] = [pulseKind, treeKind, pulseTreesKind, streamKind];

export const openCore = (source: string | Folder): Promise<OpenCore> =>
  readCore(
    source,
    KINDS,
    (kind, { path }) => `${join(path, DESIGN_FILE)} is of the unknown kind ${JSON.stringify(kind)}`,
  );

export const isOfKind = <Design>(opened: OpenCore, kind: CoreKind<Design>): opened is OpenCore<Design> =>
  opened.kind === kind;

/** The VHDL or Verilog from which a folder's core was synthesized; undefined if the folder was stripped of it. */
export async function builtSources(folder: Folder): Promise<Map<string, string> | undefined> {
  if (!folder.names.includes(FILE_LIST)) return undefined;
  const sources = new Map(await readSources(folder));
  const edited = folder
    .written()
    ?.find(
      (file) => sources.has(file.name.replace(/^hdl\//, "")) && fileState(folder.path, file) === "edited",
    );
  if (edited)
    throw new InputError(
      `${join(folder.path, edited.name)} was edited, so pidforge cannot tell which core is on the boards`,
    );
  return sources;
}

/** A folder's core under its own name. */
export const implementationOf = ({ kind, design, packaging }: OpenCore): Implementation =>
  named(kind.implement(design), packaging.name);
