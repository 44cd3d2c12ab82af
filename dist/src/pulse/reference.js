// The floating-point answer, against which the board is verified.
import { Measurement } from "../kernels/front-end.js";
export function amplitude({ weights, offset }, sums, normaliser) {
    let total = 0;
    for (let segment = 0; segment < weights.length; segment++)
        total += weights[segment] * sums[segment];
    return offset + total / normaliser;
}
/** The first band also takes the energies below it. */
export function bandAt(bands, energy) {
    let band = bands.length - 1;
    while (band > 0 && bands[band].from > energy)
        band--;
    return bands[band];
}
/** The species that wins all its pairs, or why there is none. */
export function decide(amplitudes, energy, { species, bands }) {
    const { cuts } = bandAt(bands, energy);
    let losers = 0;
    for (let higher = 1, pair = 0; higher < species; higher++) {
        for (let lower = 0; lower < higher; lower++, pair++) {
            const { low, cut, high } = cuts[pair];
            if (amplitudes[pair] < low || amplitudes[pair] > high)
                return "outlier";
            losers |= 1 << (amplitudes[pair] >= cut ? lower : higher);
        }
    }
    for (let winner = 0; winner < species; winner++)
        if (!(losers & (1 << winner)))
            return winner;
    return "ambiguous";
}
/** The answer for a trace that the front end has measured and found `ok`. */
export function answerFor(datapath, { energy, normaliser, sums }) {
    const amplitudes = datapath.discriminants.map((pair) => amplitude(pair, sums, normaliser));
    const decision = decide(amplitudes, energy, datapath);
    return typeof decision === "number"
        ? { status: "ok", energy, amplitudes, species: decision }
        : { status: decision, energy, amplitudes };
}
let measurement;
export function referenceAnswer(datapath, samples) {
    measurement ??= new Measurement();
    const status = measurement.measure(samples, datapath.frontEnd);
    return status === "ok"
        ? answerFor(datapath, measurement)
        : { status, energy: measurement.energy, amplitudes: [] };
}
