import type { Observer } from "../../support/progress.ts";
import type { Ensemble } from "../ensemble.ts";
import { type ImportOptions } from "./builder.ts";
/** From the document that `save_model` writes, as JSON or UBJSON. Scores are margins. */
export declare function importXgboost(document: unknown, options: ImportOptions, observer: Observer): Ensemble;
