import { type Distribution } from "../trees/train/distributions.ts";
import { type Background, type Samples, type Species } from "./cascade.ts";
import type { BeamShower } from "./energy.ts";
import type { BeamResults, ShowerResults } from "./results.ts";
import { type VariableName } from "./variables.ts";
/** What the selection says of one event. */
export interface Verdict {
    /** The core's scores, and whether each passes its cut. */
    readonly scores: Readonly<Record<Background, number>>;
    readonly passes: Readonly<Record<Background, boolean>>;
    readonly bdt: boolean;
    readonly standard: boolean;
    /** In GeV; undefined without an energy formula. */
    readonly reconstructed: number | undefined;
}
export type Judged = BeamShower & Verdict;
export declare function variableDistributions(samples: Samples, variables: readonly VariableName[]): Distribution<Species>[];
/** What both selections keep of each species, and of each energy. */
export declare function judgeSelection(samples: Readonly<Record<Species, readonly Judged[]>>, layers: number): Pick<ShowerResults, "kept" | "showering" | "energies">;
export declare function judgeBeam(name: string, events: readonly Judged[], like: readonly Distribution<Species>[]): BeamResults;
