import type { Ensemble } from "../ensemble.ts";
/** From a BDT's weights file. Scores are those of TMVA's Reader. */
export declare function importTmva(text: string): Ensemble;
