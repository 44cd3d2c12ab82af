import { bisectLeft, bisectRight } from "d3-array";
import { floatOfRank, floatRank } from "../floats.js";
/** Enough values to place 255 quantiles; sorting more would cost as much as dozens of trees. */
const QUANTILE_SAMPLE = 16384;
/** The number from `from` to `to` with the fewest binary digits, other than 0. */
function roundest(from, to) {
    if (from <= 0 && to >= 0)
        return to >= -from ? roundest(to / 2, to) : roundest(from, from / 2);
    let step = 2 ** 128;
    while (Math.floor(to / step) * step < from)
        step /= 2;
    return Math.floor(to / step) * step;
}
/**
 * A float32 in (below, above], in the middle half of the gap if it can be. A comparator needs no gate for the trailing
 * zeros of a cut's rank, so round cuts make small logic. Negative floats rank by their inverted bits: there, a
 * round number ends in ones, and its upper neighbour is the cheap one.
 */
function roundCut(below, above) {
    const round = Math.fround(roundest(below + (above - below) / 4, above - (above - below) / 4));
    const cut = round < 0 ? floatOfRank(floatRank(round) + 1) : round;
    return cut > below && cut <= above ? cut : above;
}
function sortedSample(values) {
    const stride = Math.ceil(values.length / QUANTILE_SAMPLE);
    const sample = new Float32Array(Math.ceil(values.length / stride));
    let count = 0;
    for (let k = 0; k < values.length; k += stride)
        if (!Number.isNaN(values[k]))
            sample[count++] = values[k];
    return sample.subarray(0, count).sort();
}
/** Ascending cuts that divide the values into at most `bins` bins, each about as full as the others. */
export function binCuts(values, bins) {
    const sorted = sortedSample(values);
    const distinct = [];
    for (let k = 0; k < sorted.length && distinct.length <= bins; k = bisectRight(sorted, sorted[k])) {
        distinct.push(sorted[k]);
    }
    if (distinct.length <= bins)
        return distinct.slice(1).map((above, k) => roundCut(distinct[k], above));
    const cuts = [];
    for (let start = 0; cuts.length < bins - 1; start = bisectLeft(sorted, cuts[cuts.length - 1])) {
        const share = Math.max(1, (sorted.length - start) / (bins - cuts.length));
        let below = sorted[start + Math.ceil(share * 0.6) - 1];
        let above = sorted[Math.min(start + Math.floor(share * 1.4), sorted.length - 1)];
        if (below === above) {
            // A frequent value gets a bin of its own.
            const edge = below > sorted[start] ? bisectLeft(sorted, below) : bisectRight(sorted, below);
            if (edge === sorted.length)
                break;
            [below, above] = [sorted[edge - 1], sorted[edge]];
        }
        cuts.push(roundCut(below, above));
    }
    return cuts;
}
