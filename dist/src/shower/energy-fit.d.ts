import type { BeamShower, EnergyFormula } from "./energy.ts";
/**
 * Minimises the sum of (beam - E)² / beam. With one or two beam energies the weights get as many terms: more would
 * only teach the formula to answer those energies. Undefined if the events with an energy are too few.
 */
export declare function fitEnergy(pions: readonly BeamShower[]): EnergyFormula | undefined;
