import type { Shower } from "./variables.ts";
/** E = a N1 + b N2 + c N3 in GeV, where each weight is p0 + p1 N + p2 N² and N = N1 + N2 + N3. */
export interface EnergyFormula {
    /** p0, p1 and p2 of a, b and c. */
    readonly weights: readonly (readonly number[])[];
    /** The largest N of the fit. Beyond it the weights stay as they are there, since a parabola runs away. */
    readonly mostHits: number;
}
/** A shower and the beam's energy in GeV, which is NaN if it is not known. */
export interface BeamShower {
    readonly shower: Shower;
    readonly energy: number;
}
export declare function energyOf({ weights, mostHits }: EnergyFormula, { hits, thresholds }: Shower): number;
