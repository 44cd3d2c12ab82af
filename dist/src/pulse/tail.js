// A preamplifier holds a pulse's charge and lets it go slowly, so later pulses sit on its tail. This finds that decay.
import { least, range } from "d3-array";
import { PULSE_LIMITS } from "../cores/pulse/settings.js";
import { copyOf, mapped } from "../support/scratch.js";
import { countBetween, pickRows, rowsBetween, thin } from "./rows.js";
import { dot, median, quantiles, solve, sumOfLines } from "./statistics.js";
const MOST_SURVEYED = 1000;
/** The fall is fitted in this many blocks of at least two samples. */
const BLOCKS = 16;
/** Light that is not integrated shows its photons: its fall is this much rougher than the baseline, or more. */
const MOST_ROUGHNESS = 1.5;
/** A preamplifier's exponential carries the whole pulse, and outlasts its rise; a scintillator's slow light carries a part. */
const [LEAST_SHARE, LEAST_RISES, LEAST_DECAY] = [0.8, 2, 64];
/** The slowest light's decays that are tried, in rise times. */
const LIGHT_DECAYS = range(100).map((step) => 3 * 0.98 ** step);
/** The half-sample mode. Tails only add to the resting level, so the mean and the median lie beyond it at high rates. */
function commonest(values) {
    let sorted = values.toSorted();
    while (sorted.length > 8) {
        const half = sorted.length >> 1;
        const spans = range(sorted.length - half).map((k) => sorted[k + half] - sorted[k]);
        const first = spans.indexOf(Math.min(...spans));
        sorted = sorted.subarray(first, first + half + 1);
    }
    return median(sorted);
}
function roughness(samples, from, count) {
    let squares = 0;
    for (let k = from + 4; k < from + count; k++)
        squares += (samples[k] - 2 * samples[k - 2] + samples[k - 4]) ** 2;
    return squares;
}
/** Least squares for the slower of two exponentials, given the faster one's decay. Times are in blocks. */
function fitFall(fall, lightDecay) {
    const light = mapped(fall, (_, k) => Math.exp(-k / lightDecay));
    let fit = { rate: 0, start: 0, lightDecay, misfit: Infinity };
    for (let round = 0; round < 6; round++) {
        const held = mapped(fall, (_, k) => Math.exp(-k * fit.rate));
        // The second term is the first one's change with its rate.
        const terms = [held, mapped(held, (value, k) => -k * value), light];
        const sums = mapped(terms, (term) => dot(term, fall));
        const parts = solve(copyOf(terms.flatMap((a) => terms.map((b) => dot(a, b)))), sums);
        const misfit = dot(fall, fall) - dot(parts, sums);
        fit = { rate: fit.rate + parts[1] / parts[0], start: parts[0], lightDecay, misfit };
    }
    return fit;
}
/** Whether many baselines lie at the resting level, or else those far from it sink as a tail does more often than they stay. */
function areTails(traces, rows, excesses, quiet, decay, noise) {
    const distances = excesses.map(Math.abs);
    const [common, far] = quantiles(distances, [0.4, 0.9]);
    if (common < noise / 2)
        return true;
    const half = quiet >> 1;
    const rates = Float64Array.from(rowsBetween(distances, far, Infinity), (row) => {
        const fall = traces.mean(rows[row], half) - traces.mean(rows[row], half, half);
        return fall / half / excesses[row];
    });
    const near = (share) => countBetween(rates, (share - 0.4) / decay, (share + 0.4) / decay);
    return near(1) > 2 * near(0) + 0.05 * rates.length;
}
/** Undefined for a detector without such a tail, and where the traces end too soon to show it. */
export function findPreamplifier(traces, usable, { polarity, length, quiet, noise, rise, template, railLow, railHigh }, { decay: given }) {
    if (given === 0 || quiet < 8)
        return undefined;
    const rows = thin(usable, MOST_SURVEYED);
    const baselines = Float64Array.from(rows, (trace) => traces.mean(trace, quiet));
    const rest = commonest(baselines);
    const found = (decay, lightDecay) => ({
        decay,
        rest,
        lightDecay,
        cancels: areTails(traces, rows, baselines.map((baseline) => baseline - rest), quiet, decay, noise),
    });
    const unmeasured = given === undefined ? undefined : found(given, rise);
    // From the peak on, only the slowest light is left.
    const top = template.peak;
    const block = Math.floor((length - top) / BLOCKS);
    if (block < 2)
        return unmeasured;
    const rising = Math.floor((top - template.risesTo(0.5)) / block);
    const starts = range(-rising, BLOCKS).map((k) => top + k * block);
    const courses = Array.from(rows, (trace) => mapped(starts, (start) => polarity * (traces.mean(trace, block, start) - rest)));
    const heights = baselines.map((baseline, row) => courses[row][rising] - polarity * (baseline - rest));
    const { lowest, highest } = traces.extremes();
    // A second pulse bends the signal upwards, and more sharply than the light's end does.
    const isLone = (course) => course.every((_, k) => k < 2 || course[k] - course[k - 1] - Math.max(0, course[k - 1] - course[k - 2]) < 2 * noise);
    const lone = rowsBetween(heights, quantiles(heights, [0.7])[0], Infinity).filter((row) => isLone(courses[row]) && lowest[rows[row]] > railLow && highest[rows[row]] < railHigh);
    if (lone.length < 0.05 * rows.length)
        return unmeasured;
    const compared = Math.min(quiet, 64, block * BLOCKS);
    const roughnessAt = (from) => median(Float64Array.from(pickRows(rows, lone), (trace) => roughness(traces.samples(trace), from, compared)));
    // Rounding alone roughens a slope that a quiet baseline does not show.
    if (roughnessAt(top) > MOST_ROUGHNESS ** 2 * (roughnessAt(0) + compared / 2))
        return unmeasured;
    const fall = sumOfLines(Array.from(lone, (row) => courses[row].subarray(rising)));
    const fits = LIGHT_DECAYS.map((rises) => fitFall(fall, (rises * rise) / block));
    const { rate = 0, start = 0, lightDecay = 0 } = least(fits, ({ misfit }) => misfit) ?? {};
    const decay = block / rate;
    if (!(start >= LEAST_SHARE * fall[0] && decay >= Math.max(LEAST_DECAY, LEAST_RISES * rise)))
        return unmeasured;
    return found(given ?? Math.min(decay, PULSE_LIMITS.topWeight / 2), block * lightDecay);
}
