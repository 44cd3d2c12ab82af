import type { Observer } from "../../support/progress.ts";
import { type Ensemble } from "../ensemble.ts";
import { type ImportOptions } from "./builder.ts";
/** Reads a model of any supported library, recognised by its content. `name` is used in messages. */
export declare function parseModel(bytes: Uint8Array, name: string, options?: ImportOptions, observer?: Observer): Ensemble;
