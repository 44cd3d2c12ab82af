import { type Folder } from "../firmware/folder.ts";
import type { CoreKind, Implementation } from "./kind.ts";
import { type OpenCore } from "./read.ts";
export declare const openCore: (source: string | Folder) => Promise<OpenCore>;
export declare const isOfKind: <Design>(opened: OpenCore, kind: CoreKind<Design>) => opened is OpenCore<Design>;
/** The VHDL or Verilog from which a folder's core was synthesized; undefined if the folder was stripped of it. */
export declare function builtSources(folder: Folder): Promise<Map<string, string> | undefined>;
/** A folder's core under its own name. */
export declare const implementationOf: ({ kind, design, packaging }: OpenCore) => Implementation;
