export const METHODS = ["lda", "paper", "gates", "distance"];
export const MAX_SPECIES = 4;
export const MAX_BANDS = 8;
export const MAX_TRACE_LENGTH = 8192;
/** (0, 1), (0, 2), (1, 2), (0, 3), ...: a further species only adds pairs at the end. */
export function speciesPairs(species) {
    const pairs = [];
    for (let higher = 1; higher < species; higher++) {
        for (let lower = 0; lower < higher; lower++)
            pairs.push([lower, higher]);
    }
    return pairs;
}
/** Folds eq. 10's scale into the weights. */
export function toDatapath(model) {
    const { adcBits, traceLength, species, frontEnd, bands } = model;
    const discriminants = model.discriminants.map(({ weights, scale, offset }) => ({
        weights: weights.map((weight) => weight * scale),
        offset,
    }));
    return { adcBits, traceLength, species, frontEnd, discriminants, bands };
}
