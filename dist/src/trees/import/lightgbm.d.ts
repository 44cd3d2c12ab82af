import type { Ensemble } from "../ensemble.ts";
import { type ImportOptions } from "./builder.ts";
/** From the text that `save_model` writes. Scores are raw scores. */
export declare function importLightgbm(text: string, options: ImportOptions): Ensemble;
