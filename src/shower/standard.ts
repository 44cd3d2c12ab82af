import type { Geometry } from "./geometry.ts";
import type { Shower } from "./variables.ts";

const isShower = ({ hits_per_layer }: Shower) => hits_per_layer > 2.2;

const startsLate = ({ begin }: Shower, { layers }: Geometry) => begin >= 5 && begin < layers;

/** The cut-based pion selections against which the BDTs are measured. */
export const STANDARD_SELECTIONS = {
  /** The paper's baseline: electrons shower within the first five layers. */
  "late-start": (shower, geometry) => isShower(shower) && startsLate(shower, geometry),
  /** Also lets long showers start early, and cuts radiating muons and neutral particles. */
  "four-cuts": (shower, geometry) =>
    isShower(shower) &&
    (startsLate(shower, geometry) || shower.layers > 30) &&
    shower.interacting_ratio > 0.2 &&
    shower.entry_hits >= 4,
} as const satisfies Record<string, (shower: Shower, geometry: Geometry) => boolean>;

export type StandardSelection = keyof typeof STANDARD_SELECTIONS;
