import { type Folder } from "../firmware/folder.ts";
import type { Subject } from "./subject.ts";
export declare function openSubject(folder: Folder): Promise<Subject>;
