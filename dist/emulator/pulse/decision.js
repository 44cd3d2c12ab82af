// Stage 5, as decision.vhd: the last checks, the amplitudes and the species.
import { speciesPairs } from "../../src/cores/pulse/datapath.js";
import { STATUSES } from "../../src/cores/pulse/statuses.js";
import { toSigned } from "../../src/fixed/index.js";
import { divider } from "./divider.js";
export function unanswered(status, { crossing = -1, energy = 0, longGate = 0, shortGate = 0, charge = 0 } = {}) {
    return { status, species: 0, crossing, energy, longGate, shortGate, charge, amplitudes: [] };
}
function isWithin(amplitudes, limits) {
    for (let k = 0; k < limits.length; k++)
        if (!(amplitudes[k] >= limits[k].low && amplitudes[k] < limits[k].high))
            return false;
    return true;
}
function compare({ bands, vetoes }, amplitudes, energy, species) {
    for (const { status, from, to, limits } of vetoes)
        if (status !== 0 && energy >= from && (energy < to || to === 0) && isWithin(amplitudes, limits))
            return STATUSES[status];
    let band = 0;
    for (let k = 1; k < bands.length; k++)
        if (energy >= bands[k].from)
            band = k;
    const { cuts } = bands[band];
    if (!isWithin(amplitudes, cuts))
        return "outlier";
    const pairs = speciesPairs(species);
    let unbeaten = (1 << species) - 1;
    for (let k = 0; k < pairs.length; k++)
        unbeaten &= ~(1 << pairs[k][amplitudes[k] < cuts[k].cut ? 1 : 0]);
    const winner = 31 - Math.clz32(unbeaten);
    return unbeaten === 1 << winner ? winner : "ambiguous";
}
/** The stage's second half, for a trace that has passed the checks. */
export function identify(quotients, { crossing, energy, longGate, shortGate, charge }, channel, formats) {
    const amplitudes = channel.discriminants.map(({ offset }, k) => toSigned(quotients[k] + offset, formats.amplitudeBits));
    const verdict = compare(channel, amplitudes, energy, formats.species);
    const status = typeof verdict === "number" ? "ok" : verdict;
    const species = typeof verdict === "number" ? verdict : 0;
    return { status, species, crossing, energy, longGate, shortGate, charge, amplitudes };
}
/** `weighed` is absent for a trace that an earlier stage has turned away. */
export function decision({ status, crossing, energy }, weighed, channel, formats) {
    const { minEnergy, afterglowMargin, afterglowShift, pileupMargin, pileupShift, minWidthLog2 } = channel.settings;
    const timed = status === "ok" || status === "pileup" || status === "mistimed";
    if (timed && energy < minEnergy)
        return unanswered("weak", { crossing, energy });
    if (!weighed)
        return unanswered(status, { crossing, energy });
    const { sums, longGate, shortGate, normaliser, charge, onset, largest, slopeRise } = weighed;
    if (afterglowMargin > 0 && Math.abs(onset) > afterglowMargin + Math.floor(energy / 2 ** afterglowShift))
        return unanswered("afterglow", { crossing, energy });
    if (slopeRise > pileupMargin + Math.floor(energy / 2 ** pileupShift))
        return unanswered("pileup", { crossing, energy });
    const measured = { crossing, energy, longGate, shortGate, charge };
    if (normaliser <= 0 || largest > Math.floor(normaliser / 2 ** minWidthLog2))
        return unanswered("distorted", measured);
    const quotients = sums.map((sum) => divider(sum, normaliser, formats));
    return identify(quotients, measured, channel, formats);
}
