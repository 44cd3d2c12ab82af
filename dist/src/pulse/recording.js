// One channel's input to calibration, and the first look at it.
import { MAX_TRACE_LENGTH } from "../cores/pulse/datapath.js";
import { InputError } from "../support/errors.js";
import { CRITERIA } from "./criteria.js";
import { measureGeometry } from "./geometry.js";
import { Refusal, requirePulses } from "./refusal.js";
import { rowsBetween } from "./rows.js";
import { quantiles } from "./statistics.js";
import { findPreamplifier } from "./tail.js";
/** From a name, or none, for each trace. */
export function knownFrom(tags) {
    const names = [...new Set(tags.filter((tag) => tag !== undefined))].sort();
    return names.length > 0
        ? { names, tags: Int8Array.from(tags, (tag) => names.indexOf(tag) + 1) }
        : undefined;
}
/** A few records cut short must not shorten the window of all the others. */
export const usualLength = ({ lengths }) => Math.floor(quantiles(lengths, [0.05])[0]);
function checkSpans({ baseline = 1, window, gates }, length) {
    const ends = gates ? [0, ...gates.q1, ...gates.q2] : [0];
    const spans = {
        baseline,
        window: window ? window.before + window.after : 0,
        gates: Math.max(...ends) - Math.min(...ends) + 1,
    };
    for (const [name, span] of Object.entries(spans)) {
        if (span > length)
            throw new InputError(`the setting ${name} spans ${span} samples, but the traces have ${length}`);
    }
}
/** Throws a `Refusal` unless the traces hold pulses. Call it inside `withTables`. */
export function firstLook(traces, settings, known) {
    requirePulses(traces.count, "traces were recorded");
    const length = usualLength(traces);
    if (length < CRITERIA.leastLength) {
        throw new Refusal("no-baseline", `traces have ${length} samples; a baseline and a pulse need at least ${CRITERIA.leastLength}`);
    }
    checkSpans(settings, length);
    const usable = rowsBetween(traces.lengths, length, MAX_TRACE_LENGTH);
    return { traces, usable, settings, known, geometry: measureGeometry(traces, usable, length, settings) };
}
/** The first look, with the preamplifier's tail if there is one. */
export function recordingOf(traces, settings, known) {
    const look = firstLook(traces, settings, known);
    return { ...look, preamplifier: findPreamplifier(traces, look.usable, look.geometry, settings) };
}
