import { type Folder } from "../folder.ts";
import { type PulseDesign } from "./design.ts";
/** Validates a parsed `design.json`, down to proving its bound again. */
export declare function parsePulseDesign(stored: unknown, folder: Folder): PulseDesign;
