const isShower = ({ hits_per_layer }) => hits_per_layer > 2.2;
const startsLate = ({ begin }, { layers }) => begin >= 5 && begin < layers;
/** The cut-based pion selections against which the BDTs are measured. */
export const STANDARD_SELECTIONS = {
    /** The paper's baseline: electrons shower within the first five layers. */
    "late-start": (shower, geometry) => isShower(shower) && startsLate(shower, geometry),
    /** Also lets long showers start early, and cuts radiating muons and neutral particles. */
    "four-cuts": (shower, geometry) => isShower(shower) &&
        (startsLate(shower, geometry) || shower.layers > 30) &&
        shower.interacting_ratio > 0.2 &&
        shower.entry_hits >= 4,
};
