import type { BoostedModel } from "./train/model.ts";
/** A weights file that ROOT's `TMVA::Reader` books as a BDT. TMVA has no side for a missing value. */
export declare function tmvaXml({ boost, inputs, trees, trainingEvents }: BoostedModel): string;
