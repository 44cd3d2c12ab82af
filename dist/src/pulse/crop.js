// The part of each record that the core is given: not more than it holds, and not a spoilt end.
import { maxIndex, range } from "d3-array";
import { PULSE_LIMITS } from "../cores/pulse/settings.js";
import { lightLength } from "./charge.js";
import { Refusal } from "./refusal.js";
import { firstLook, recordingOf, usualLength } from "./recording.js";
import { rowsBetween, thin } from "./rows.js";
import { clamp, quantiles } from "./statistics.js";
import { onsetOf, timeScale } from "./window.js";
const MOST_SURVEYED = 200;
/** Some digitizers spoil a record's last samples. This many are looked at. */
const TAIL = 16;
/** They leap, in this share of the traces, this many times further than the samples before them do. */
const [SPOILT_SHARE, LEAP] = [0.02, 8];
/** Of a record that is too long, this share is kept before the pulse's rise. */
const BEFORE = 0.125;
/** How many samples at the end of the traces are no part of their signal. */
function spoiltTail(records, length) {
    if (length < 4 * TAIL)
        return 0;
    const anchor = length - TAIL - 1;
    const leapAt = (k) => quantiles(Float64Array.from(records, (samples) => Math.abs(samples[k] - samples[anchor])), [1 - SPOILT_SHARE])[0];
    const usual = Math.max(1, ...range(anchor - TAIL, anchor).map(leapAt));
    return length - (range(anchor + 1, length).find((k) => leapAt(k) > LEAP * usual) ?? length);
}
/** Where the traces, on average, first stray from their baseline by a fifth of their furthest. */
export function onset(traces, surveyed, length) {
    const placed = surveyed.map((trace) => ({
        trace,
        pedestal: traces.mean(trace, TAIL),
        scale: 1,
        origin: 0,
    }));
    const mean = traces.average(placed, length).map(Math.abs);
    const peak = maxIndex(mean);
    return mean.findLastIndex((value, k) => k < peak && value < mean[peak] / 5) + 1;
}
/** Nothing where the records can stay whole. */
function chooseCrop(traces, { samples, cropEnd }) {
    if (traces.count === 0)
        return undefined;
    const length = usualLength(traces);
    const surveyed = Array.from(thin(rowsBetween(traces.lengths, length, Infinity), MOST_SURVEYED));
    const end = length -
        spoiltTail(surveyed.map((trace) => traces.samples(trace)), length);
    if (end <= samples)
        return end < length && end <= cropEnd ? [0, end] : undefined;
    const from = clamp(onset(traces, surveyed, end) - Math.floor(BEFORE * samples), 0, end - samples);
    if (from + samples <= cropEnd)
        return [from, from + samples];
    throw new Refusal("too-long", `traces have ${length} samples; the built core holds ${samples}, and cannot crop them to their pulse`);
}
/** The crop ends where this share of the light is still to come. */
const LEFT_OUT = 0.01;
/**
 * Behind a preamplifier, the baseline nearest to the pulse and its light. What comes later is noise, and other pulses
 * that would spoil it. Nothing where a setting says how far to look.
 */
function cropToLight(recording) {
    const { preamplifier, geometry, settings } = recording;
    const { window, gates, pileupReach, baseline, chargeGate = 0 } = settings;
    if (!preamplifier || (window ?? gates ?? pileupReach ?? baseline) !== undefined)
        return undefined;
    const light = Math.max(lightLength(recording, LEFT_OUT), chargeGate);
    const end = onsetOf(recording) + light + timeScale(recording) / 2;
    const from = Math.max(0, geometry.quiet - PULSE_LIMITS.baseline);
    return end < 0.9 * geometry.length ? [from, Math.ceil(end)] : undefined;
}
/** Crops the traces for a core with these limits, and takes the first look at them. */
export function croppedRecording(traces, settings, limits, known) {
    const crop = chooseCrop(traces, limits);
    if (crop)
        traces.crop(...crop);
    const whole = recordingOf(traces, settings, known);
    const preamplifier = whole.preamplifier && {
        ...whole.preamplifier,
        cancels: whole.preamplifier.cancels && limits.parts.includes("tail"),
    };
    const [skipped] = crop ?? [0];
    const light = cropToLight(whole);
    if (!light || skipped + light[1] > limits.cropEnd)
        return { recording: { ...whole, preamplifier }, crop };
    traces.crop(...light);
    return {
        recording: { ...firstLook(traces, settings, known), preamplifier },
        crop: [skipped + light[0], skipped + light[1]],
    };
}
