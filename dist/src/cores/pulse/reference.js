// The floating-point answer, against which the board is verified. It is computed from a datapath by the definitions in
// docs/numerics.md, and shares no code and no result with the emulator or the kernels.
import { DROOP_FRACTION, ENERGY_REACH, FRACTION_UNIT, SEARCH_OVERHEAD } from "../../kernels/constants.js";
import { MAX_THRESHOLD, speciesPairs, } from "./datapath.js";
import { referenceTrace } from "./reference-trigger.js";
import { polarityOf } from "./settings.js";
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
function isInside({ energy: [from, to], amplitudes: limits }, amplitudes, energy) {
    if (energy < from || (energy >= to && to < MAX_THRESHOLD))
        return false;
    return limits.every(([low, high], k) => amplitudes[k] >= low && amplitudes[k] <= high);
}
/** The one species that wins all its pairs, or why there is none. */
export function decide(amplitudes, energy, { species, bands, vetoes }) {
    const veto = vetoes?.find((each) => isInside(each, amplitudes, energy));
    if (veto)
        return veto.status;
    const { cuts } = bandAt(bands, energy);
    if (cuts.some(({ low, high }, k) => amplitudes[k] < low || amplitudes[k] > high))
        return "outlier";
    let winners = (1 << species) - 1;
    speciesPairs(species).forEach(([lower, higher], k) => (winners &= ~(1 << (amplitudes[k] >= cuts[k].cut ? lower : higher))));
    return Number.isInteger(Math.log2(winners)) ? Math.log2(winners) : "ambiguous";
}
let scratch = new Float64Array(0);
/** Two moving sums are the second difference of the signal summed twice. `y` has room for two filters more. */
function smooth(samples, scale, level, filter, y) {
    y.fill(0, 0, 2 * filter);
    for (let k = 0, once = 0, twice = 0; k < samples.length; k++) {
        twice += once += scale * samples[k] - level;
        y[k + 2 * filter] = twice;
        y[k] += twice - 2 * y[k + filter];
    }
}
/** The result is valid until the next call. */
function filterTrace(samples, frontEnd) {
    const { baseline, filter } = frontEnd;
    const { length } = samples;
    const polarity = polarityOf(frontEnd);
    let rest = 0;
    for (let k = 0; k < baseline; k++)
        rest += samples[k];
    if (scratch.length < length + 2 * filter)
        scratch = new Float64Array(2 * (length + 2 * filter));
    smooth(samples, polarity * baseline, polarity * rest, filter, scratch);
    const y = scratch.subarray(0, length);
    const excess = polarity * (rest - (frontEnd.pedestal ?? 0));
    if (frontEnd.cancelTail)
        addDroop(y.fill(0, 0, baseline), excess, frontEnd);
    return y;
}
/** The product stays below 2^53, so doubles hold it exactly. */
function addDroop(y, excess, frontEnd) {
    const { baseline, droopStart = 0, droopStepLog2 = 0, droopSlopes = [] } = frontEnd;
    const [step, share] = [2 ** droopStepLog2, excess / 2 ** DROOP_FRACTION];
    for (let piece = 0, from = baseline, knot = droopStart; from < y.length; piece++, from += step) {
        const slope = droopSlopes[piece] ?? 0;
        for (let k = Math.min(step, y.length - from) - 1; k >= 0; k--)
            y[from + k] += Math.floor(share * (knot + k * slope));
        knot += step * slope;
    }
}
function firstHighest(y, from, to) {
    let highest = y[from];
    for (let k = from + 1; k < to; k++)
        if (y[k] > highest)
            highest = y[k];
    return y.indexOf(highest, from);
}
/** The first pulse's peak and crossing. The core gives up a search that takes more clocks than the trace has samples. */
function timePulse(y, { fraction, earliest, lead, reach, crossingAt }) {
    let peak = firstHighest(y, 0, y.length);
    if (crossingAt)
        return { peak, crossing: crossingAt, settled: true };
    let clocks = peak - earliest;
    for (let previous = Infinity;;) {
        let crossing = Math.min(peak - 1, previous);
        while (crossing >= earliest && FRACTION_UNIT * y[crossing] >= fraction * y[peak])
            crossing--;
        if (crossing < earliest)
            return { peak, crossing: -1, settled: true };
        if (peak <= crossing + reach || previous - crossing <= lead)
            return { peak, crossing, settled: true };
        clocks += lead + reach + SEARCH_OVERHEAD;
        if (clocks > y.length)
            return { peak, crossing, settled: false };
        peak = firstHighest(y, Math.max(0, crossing - lead), crossing + reach + 1);
        previous = crossing;
    }
}
function hasSecondPulse(y, crossing, energy, frontEnd) {
    const { pileupFrom, pileupTo, pileupStep: step, pileupMargin, pileupShift } = frontEnd;
    const limit = pileupMargin + Math.floor(energy / 2 ** pileupShift);
    const last = Math.min(crossing + pileupTo, y.length - 1);
    for (let k = crossing + pileupFrom + 2 * step; k <= last; k += step)
        if (y[k] - y[k - step] - Math.max(0, y[k - step] - y[k - 2 * step]) > limit)
            return true;
    return false;
}
/** Before the trace the signal is 0, and after it the last sample repeats. */
const sampleAt = (y, k) => (k < 0 ? 0 : y[Math.min(k, y.length - 1)]);
/** Of the samples [from, to), which may lie outside the trace. */
function sumOf(y, from, to) {
    const end = Math.min(to, y.length);
    let sum = Math.max(0, to - Math.max(from, end)) * y[y.length - 1];
    for (let k = Math.max(from, 0); k < end; k++)
        sum += y[k];
    return sum;
}
function largestOf(y, from, to) {
    let largest = Math.abs(sampleAt(y, to - 1));
    for (let k = Math.max(from, 0), end = Math.min(to, y.length); k < end; k++)
        if (Math.abs(y[k]) > largest)
            largest = Math.abs(y[k]);
    return largest;
}
function isClipped(samples, { adcBits, frontEnd: { lowestSample, highestSample } }) {
    const beyond = Math.min(highestSample + 1, 2 ** adcBits);
    for (let k = 0; k < samples.length; k++)
        if (!(samples[k] >= lowestSample && samples[k] < beyond))
            return true;
    return false;
}
/** `longest` is the most samples that the core holds. */
export function referenceAnswer(datapath, record, longest = Infinity) {
    const { frontEnd, discriminants, crop } = datapath;
    const unanswered = (status, energy = 0, charge = 0) => ({
        status,
        energy,
        charge,
        amplitudes: [],
    });
    const cropped = crop ? record.subarray(...crop) : record;
    const samples = frontEnd.triggerLag
        ? referenceTrace(record, frontEnd, (window) => isClipped(window, datapath))
        : cropped;
    if (typeof samples === "string")
        return unanswered(samples);
    if (samples.length > longest)
        return unanswered("long");
    if (samples.length < frontEnd.minLength)
        return unanswered("short");
    if (isClipped(samples, datapath))
        return unanswered("clipped");
    const y = filterTrace(samples, frontEnd);
    const { peak, crossing, settled } = timePulse(y, frontEnd);
    const energy = sumOf(y, peak - ENERGY_REACH, peak + ENERGY_REACH + 1);
    if (energy < frontEnd.minEnergy)
        return unanswered("weak", energy);
    if (!settled)
        return unanswered("pileup", energy);
    if (!frontEnd.crossingAt && (crossing < 0 || crossing > frontEnd.latest))
        return unanswered("mistimed", energy);
    const { onsetLead = 0, chargeTo = 0, topFrom = 0, topTo = 0, topShift = 0 } = frontEnd;
    const { afterglowMargin, afterglowShift = 0 } = frontEnd;
    const onset = Math.abs(sampleAt(y, crossing - onsetLead));
    if (afterglowMargin && onset > afterglowMargin + Math.floor(energy / 2 ** afterglowShift))
        return unanswered("afterglow", energy);
    if (hasSecondPulse(y, crossing, energy, frontEnd))
        return unanswered("pileup", energy);
    let edge = crossing - frontEnd.lead;
    const sums = frontEnd.segments.map((length) => sumOf(y, edge, (edge += length)));
    const largest = largestOf(y, crossing - frontEnd.lead, edge);
    const longGate = sums.slice(frontEnd.longFrom, frontEnd.longTo).reduce((total, sum) => total + sum, 0);
    const normaliser = frontEnd.byPeak ? energy : longGate;
    const gate = (from, to) => sumOf(y, crossing + from, crossing + to);
    const charge = gate(-onsetLead, chargeTo) + 2 ** topShift * gate(topFrom, topTo);
    if (normaliser <= 0 || normaliser < largest * 2 ** frontEnd.minWidthLog2)
        return unanswered("distorted", energy, charge);
    const amplitudes = discriminants.map((discriminant) => amplitude(discriminant, sums, normaliser));
    const decision = decide(amplitudes, energy, datapath);
    return typeof decision === "number"
        ? { status: "ok", energy, charge, amplitudes, species: decision }
        : { status: decision, energy, charge, amplitudes };
}
