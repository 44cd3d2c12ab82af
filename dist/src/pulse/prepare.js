// The front end's settings from the data: baseline, filter, timing, and the limits that flag a spoilt pulse.
import { tailSettings } from "../cores/pulse/droop.js";
import { energyUnit, PULSE_LIMITS } from "../cores/pulse/settings.js";
import { FRACTION_UNIT } from "../kernels/constants.js";
import { withTables } from "../kernels/workspace.js";
import { InputError } from "../support/errors.js";
import { noiseFloor } from "./geometry.js";
import { requirePulses } from "./refusal.js";
import { countBetween, pick, rowsBetween, thin } from "./rows.js";
import { clamp, median, plus, product, quantiles, robustSigma } from "./statistics.js";
import { withWindow } from "./window.js";
export const PAPER_FRACTION = 0.2;
/** Longer filters gain little and widen every word of the core. */
const MOST_FILTER = 16;
/** Over fewer samples than this, a fast second pulse hardly stands out of the noise. */
const LEAST_STEP = 5;
/** Enough for the quantiles that set the limits. */
const MOST_TIMED = 1500;
/** The share of a species' clean pulses that may pass for pile-up. */
const MOST_FLAGGED = 0.015;
/** The paper's choice, scaled to the detector: a fraction of 0.2, and a filter of a tenth of the rise. */
export function usualTiming({ geometry, settings }) {
    return {
        filter: settings.filter ?? clamp(Math.round(geometry.rise / 10), 2, MOST_FILTER),
        fraction: Math.round((settings.fraction ?? PAPER_FRACTION) * FRACTION_UNIT),
    };
}
/** A preparation that flags no pulse as piled up or mistimed. */
export function openPreparation(recording, { filter, fraction }) {
    const { geometry, settings, preamplifier, trigger } = recording;
    const { polarity, railLow, railHigh, length, rise, template, adcBits } = geometry;
    const fits = Math.floor(PULSE_LIMITS.span / 2 ** adcBits / filter ** 2);
    if ((settings.baseline ?? 1) > fits) {
        const most = PULSE_LIMITS.span / 2 ** adcBits;
        throw new InputError(`baseline * filter^2 is ${settings.baseline} * ${filter}^2; a ${adcBits}-bit core takes at most ${most}`);
    }
    const baseline = settings.baseline ?? Math.min(geometry.quiet, PULSE_LIMITS.baseline, fits);
    const crossing = template.risesTo(fraction / FRACTION_UNIT);
    const floor = noiseFloor(geometry.noise, baseline, filter);
    const least = settings.minEnergy === undefined ? floor : settings.minEnergy / (settings.gain ?? 1);
    const open = {
        inverted: polarity < 0,
        lowestSample: railLow + 1,
        highestSample: railHigh - 1,
        minLength: length,
        baseline,
        filter,
        fraction,
        earliest: 0,
        latest: length - 1,
        lead: Math.min(crossing, crossing - template.risesTo(0.02) + Math.ceil(rise / 16)) + filter,
        // Noise can put a small pulse's peak anywhere on the flat of the top.
        reach: Math.min(length - 1, template.fallsTo(0.85) - crossing + 2 * filter),
        minEnergy: clamp(Math.ceil(least * energyUnit({ baseline, filter })), 1, 2 ** 31 - 1),
        pileupFrom: 0,
        pileupTo: 0,
        pileupStep: 1,
        pileupMargin: 0,
        pileupShift: 0,
    };
    const cancels = preamplifier?.cancels && baseline >= 2 * filter - 2;
    const tail = tailSettings(cancels ? preamplifier : { decay: Infinity, rest: 0 }, open, length);
    if (trigger) {
        const crossingAt = Math.max(crossing, baseline + 1);
        const lead = crossingAt - baseline;
        return { ...open, ...tail, ...trigger, crossingAt, lead, onsetLead: lead };
    }
    // A slow species lies further from its onset the higher on the rise it is timed.
    const onsetLead = open.lead + ((crossing - template.risesTo(0.1)) >> 1);
    return cancels ? { ...open, ...tail, onsetLead: Math.max(open.lead, onsetLead) } : open;
}
/** In white noise and in energy. With the least factor below, a second pulse under a thirtieth of the first passes, and does little harm. */
const LEAST_RISE = { noises: 2.5, share: 2 ** -9 / 2.5 };
/** Behind a preamplifier a second pulse's rise is spread over many steps, and the first one's noise is smoothed away. */
const LEAST_SMOOTH_RISE = { noises: 2, share: LEAST_RISE.share / 16 };
/**
 * The slope of a clean pulse rises again by an amount that grows with noise and with energy. Its median, which frequent pile-up cannot raise, gives the threshold's form; it is
 * then raised until raising it further frees hardly any pulse, which leaves the true second pulses.
 */
function pileupLimit(sizes, energies, leastConstant, leastShare) {
    const [middle, high] = quantiles(energies, [0.5, 0.75]);
    const [small, large] = [rowsBetween(energies, 0, middle), rowsBetween(energies, high, Infinity)].map((rows) => ({
        size: median(pick(sizes, rows)),
        energy: median(pick(energies, rows)),
    }));
    const constant = Math.max(small.size, leastConstant);
    const slope = Math.max((large.size - constant) / large.energy, leastShare);
    const flagged = (factor) => countBetween(plus(sizes, -factor * slope, energies), factor * constant, Infinity);
    let factor = 2.5;
    while (factor < 50 && 0.6 * flagged(factor) - flagged(1.5 * factor) > 0.001 * sizes.length)
        factor *= 1.25;
    return {
        pileupMargin: Math.min(Math.ceil(factor * constant), PULSE_LIMITS.span),
        pileupShift: Math.max(0, Math.floor(-Math.log2(factor * slope))),
    };
}
/** Of the energy, which is five samples: 2% of the height. Earlier light then adds under 1% to the pulse's own. */
const AFTERGLOW_SHIFT = 8;
/** The onset of a pulse on no earlier light is noise. */
function afterglowLimit(onsets, energies) {
    const weak = pick(onsets, rowsBetween(energies, 0, median(energies)));
    return {
        afterglowMargin: Math.max(1, Math.ceil(3.5 * robustSigma(weak))),
        afterglowShift: AFTERGLOW_SHIFT,
    };
}
export const withoutPileupLimit = (preparation) => ({
    ...preparation,
    pileupMargin: 2 ** 31,
});
/** Of the unclipped pulses above the noise. */
function timePulses(traces, chosen, preparation) {
    const lead = preparation.onsetLead ?? preparation.lead;
    return withTables(() => {
        const { table, facts } = traces.measure(chosen, withWindow(withoutPileupLimit(preparation), [-lead, 1 - lead], "peak"), Float32Array.of(1));
        return {
            onsets: product(table.project(Float64Array.of(1)), facts("energy")),
            crossings: facts("crossing").slice(),
            rises: facts("slopeRise").slice(),
            energies: facts("energy").slice(),
        };
    });
}
/** Long light is noisy. Raises the limit until it lets a species' own pulses pass. */
function admitting(preparation, traces, species) {
    const { rises, energies } = timePulses(traces, thin(species, MOST_TIMED / 3), preparation);
    const flagged = (shift) => countBetween(plus(rises, -(2 ** -shift), energies), preparation.pileupMargin, Infinity);
    let { pileupShift } = preparation;
    while (pileupShift > 0 && flagged(pileupShift) > MOST_FLAGGED * rises.length + 1)
        pileupShift--;
    return { ...preparation, pileupShift };
}
/**
 * The grid starts where a lone pulse's slope only falls, which halfway up the rise it surely does. Behind a preamplifier
 * the rise is long and smooth, and a second pulse within it does the most harm: there the grid starts at the steepest point.
 */
function pileupGrid({ geometry, settings, preamplifier }, { filter, fraction }) {
    const { rise, template, length } = geometry;
    const step = preamplifier
        ? Math.round(rise / 8)
        : Math.max(Math.round(rise / 4), Math.min(rise, LEAST_STEP));
    const start = preamplifier ? template.steepest() : template.risesTo(0.5);
    return {
        pileupFrom: Math.max(0, start - template.risesTo(fraction / FRACTION_UNIT)),
        pileupTo: Math.min(length - 1, settings.pileupReach ?? length),
        pileupStep: clamp(step, filter, 255),
    };
}
/**
 * Times the pulses, and from the spread of the results sets the limits for `mistimed` and `pileup`. `species` gives
 * the traces of each, once they are known.
 */
export function prepare(recording, timing, species = []) {
    const { geometry } = recording;
    const { rise, template, length } = geometry;
    const open = openPreparation(recording, timing);
    const { baseline, filter } = open;
    const grid = pileupGrid(recording, timing);
    const timed = thin(recording.usable, MOST_TIMED);
    const { onsets, crossings, rises, energies } = timePulses(recording.traces, timed, {
        ...open,
        ...grid,
    });
    requirePulses(crossings.length, `of ${timed.length} traces hold an unclipped pulse above the noise`);
    // Larger second pulses lie late, so the upper quantile keeps clear of them.
    const [early, late] = quantiles(crossings, [0.1, 0.75]);
    // A rare species is not among these quantiles, and the later on the rise, the further its point lies from them.
    const climb = template.risesTo(timing.fraction / FRACTION_UNIT) - template.risesTo(0.1);
    // Behind a preamplifier the rise is the light's decay, and says little about how far the onset may stray.
    const slack = Math.max(1.5 * (late - early), rise / (recording.preamplifier ? 8 : 4) + climb, 8);
    // White noise through two moving sums and a second difference.
    const whiteNoise = geometry.noise * baseline * Math.sqrt(3 * filter ** 3);
    const earliest = Math.max(Math.floor(early - slack), Math.min(baseline, Math.floor(early / 2)));
    const latest = Math.min(Math.ceil(late + slack), length - 1);
    const timely = rowsBetween(crossings, earliest, latest);
    const least = recording.preamplifier ? LEAST_SMOOTH_RISE : LEAST_RISE;
    const threshold = pileupLimit(pick(rises, timely), pick(energies, timely), least.noises * whiteNoise, least.share);
    const afterglow = recording.preamplifier?.cancels && open.cancelTail && afterglowLimit(onsets, energies);
    const usual = { ...open, earliest, latest, ...grid, ...threshold, ...afterglow };
    return species.reduce((preparation, own) => admitting(preparation, recording.traces, own), usual);
}
