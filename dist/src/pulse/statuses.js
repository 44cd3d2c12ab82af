// How many of a channel's traces get each status.
import { energyUnit, STATUSES } from "../kernels/front-end.js";
import { decide, referenceAnswer } from "./reference.js";
import { otherRows } from "./rows.js";
const [WEAK, OUTLIER, AMBIGUOUS] = ["weak", "outlier", "ambiguous"].map((status) => STATUSES.indexOf(status));
/** Adds to `counts`, which are in the order of `STATUSES`. `own` has room for one pulse's amplitudes. */
function countDecisions(counts, { amplitudes, energies }, unit, minEnergy, cuts, own) {
    for (let row = 0; row < energies.length; row++) {
        for (let pair = 0; pair < own.length; pair++)
            own[pair] = amplitudes[pair][row];
        const energy = Math.round(energies[row] * unit);
        const decision = decide(own, energy, cuts);
        const code = OUTLIER * Number(decision === "outlier") + AMBIGUOUS * Number(decision === "ambiguous");
        counts[code + (WEAK - code) * Number(energy < minEnergy)]++;
    }
}
/** `measured` are the traces that `scored` holds, which are nearly all; only the others go through the chain again. */
export function countStatuses(datapath, traces, measured, scored) {
    const { species, bands, frontEnd } = datapath;
    const counts = new Int32Array(STATUSES.length);
    const own = new Float64Array(scored.amplitudes.length);
    countDecisions(counts, scored, energyUnit(frontEnd), frontEnd.minEnergy, { species, bands }, own);
    for (const trace of otherRows(traces.count, measured))
        counts[STATUSES.indexOf(referenceAnswer(datapath, traces.samples(trace)).status)]++;
    return Object.fromEntries(STATUSES.flatMap((status, code) => (counts[code] > 0 ? [[status, counts[code]]] : [])));
}
