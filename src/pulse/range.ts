// The energies at which all species occur: weights fitted there cannot mistake a difference of energy for one of species.
import type { Census } from "./search/species.ts";
import type { Settings } from "./settings.ts";
import { rowLabels } from "./shapes.ts";
import { countBetween, perSpecies, pick, rowsOf } from "./rows.ts";
import { quantiles } from "./statistics.ts";

/** A range must keep this many pulses of each species, and this share of each. */
const LEAST_PULSES = 40;
const LEAST_SHARE = 0.15;

/** In ADC counts. Where the species share too little of the spectrum, it is all of it. */
export function energyRange(
  { shapes, labels }: Census,
  species: number,
  settings: Settings,
): [from: number, to: number] {
  const { energyRange: given, gain = 1 } = settings;
  if (given) return [given[0] / gain, given[1] / gain];
  const own = rowLabels(shapes, labels);
  const spectra = perSpecies(species, (label) => pick(shapes.energies, rowsOf(own, label)));
  const ends = spectra.map((energies) => quantiles(energies, [0.05, 0.97]));
  const [from, to] = [Math.max(...ends.map(([low]) => low)), Math.min(...ends.map(([, high]) => high))];
  const enough = spectra.every(
    (energies) => countBetween(energies, from, to) >= Math.max(LEAST_PULSES, LEAST_SHARE * energies.length),
  );
  const [least, most] = quantiles(shapes.energies, [0, 1]);
  return enough ? [from, to] : [least, most];
}
