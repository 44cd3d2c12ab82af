// For the free-running core: the trigger's settings from the data, and the traces as that core would cut them.
import { max, range } from "d3-array";
import { Trigger, traceOfRecord } from "../../emulator/pulse/trigger.js";
import { LEAST_TRIGGER, leastGuard, leastHoldoff, SLOT_CLOCKS } from "../cores/pulse/rules.js";
import { TRIGGER_LIMITS } from "../cores/pulse/settings.js";
import { InputError } from "../support/errors.js";
import { lightLength, meanPulse } from "./charge.js";
import { prepare, usualTiming } from "./prepare.js";
import { Refusal, requirePulses } from "./refusal.js";
import { thin } from "./rows.js";
import { clamp, quantiles, robustSigma } from "./statistics.js";
import { onsetOf, timeScale } from "./window.js";
const MOST_SURVEYED = 1000;
/** In standard deviations. Gaussian noise passes it about once in 10^8 samples. */
const LEVEL = 5.5;
/** A longer baseline gains little: a preamplifier's noise wanders. */
const BASELINE = 128;
/** The share of a species' hits that may set off a second record with their own late light. */
const MOST_ECHOES = 0.015;
/** Behind a preamplifier the sums span the light's fast part; otherwise they span the pulse. */
function lagFor({ preamplifier, geometry: { rise, template, quiet } }) {
    const wanted = preamplifier ? rise / 6 : template.fallsTo(0.5) - template.risesTo(0.5) + 1;
    return clamp(Math.round(Math.min(wanted, quiet / 4)), LEAST_TRIGGER.lag, TRIGGER_LIMITS.lag);
}
function levelFor({ traces, geometry: { noise, quiet } }, surveyed, lag) {
    const swings = Float64Array.from(surveyed, (trace) => {
        const [one, two, three] = [1, 2, 3].map((sums) => sums * lag * traces.mean(trace, sums * lag));
        return three - 3 * (two - one);
    });
    const measured = 3 * lag <= quiet ? robustSigma(swings) : 0;
    return Math.ceil(LEVEL * Math.max(measured, noise * Math.sqrt(6 * lag)));
}
/** When the trigger first fires in the species' clean traces, and how long after a firing their own light can fire it again. */
function survey({ traces, geometry, bySpecies = [] }, open) {
    const firings = bySpecies.map((rows) => Array.from(thin(rows, MOST_SURVEYED), (trace) => new Trigger(open).scan(traces.samples(trace)).filter(({ at }) => at >= geometry.quiet)).filter(({ length }) => length > 0));
    const firsts = Float64Array.from(firings.flat(), ([{ at }]) => at);
    requirePulses(firsts.length, "clean pulses fire the trigger");
    const [early, usual, late] = quantiles(firsts, [0.003, 0.5, 0.997]).map(Math.round);
    const echoes = firings.map((own) => {
        const longest = Float64Array.from(own, (all) => max(all.slice(1), ({ since }) => since) ?? 0);
        return Math.ceil(quantiles(longest, [1 - MOST_ECHOES])[0] || 0);
    });
    return { early, usual, late, echo: Math.max(...echoes) };
}
function chooseTrigger(recording) {
    const { usable, geometry, settings } = recording;
    const triggerLag = lagFor(recording);
    const triggerLevel = levelFor(recording, Array.from(thin(usable, MOST_SURVEYED)), triggerLag);
    const open = {
        triggerLag,
        triggerLevel,
        inverted: Number(geometry.polarity < 0),
        resolving: 1,
    };
    const { early, usual, late, echo } = survey(recording, open);
    const resolving = Math.max(LEAST_TRIGGER.resolving, 2 * triggerLag, echo + triggerLag);
    // From the trigger: back to where no pulse has begun, and on to the end of the light or of the records.
    const onset = onsetOf(recording);
    const before = usual - onset + Math.ceil(triggerLag / 4);
    const light = settings.chargeGate ?? lightLength(recording);
    const room = geometry.length - late - triggerLag;
    const after = Math.min(Math.max(light + onset - usual, 3 * timeScale(recording) - before), room);
    const baselineRoom = Math.min(BASELINE, early - before);
    // With means of a slot's length the core keeps pace with the samples, and answers promptly.
    const keepsPace = Math.min(geometry.rise, baselineRoom) >= 4 * SLOT_CLOCKS;
    const fitting = (baselineRoom + before + after) / (TRIGGER_LIMITS.samples - 3);
    const strideLog2 = clamp(Math.ceil(Math.log2(Math.max(fitting, keepsPace ? SLOT_CLOCKS : 1))), 0, TRIGGER_LIMITS.strideLog2);
    const stride = 2 ** strideLog2;
    const baseline = Math.floor(Math.min(baselineRoom, early - before - stride) / stride);
    const pretrigger = stride * (baseline + 1) + before;
    const leastPretrigger = Math.max(LEAST_TRIGGER.pretrigger, 3 * triggerLag);
    if (baseline < 2 ||
        after < stride ||
        pretrigger !== clamp(pretrigger, leastPretrigger, TRIGGER_LIMITS.pretrigger))
        throw new Refusal("no-baseline", `the free-running core's window does not fit traces that fire its trigger at sample ${usual} of ${geometry.length}`);
    const minLength = Math.min(TRIGGER_LIMITS.samples, Math.floor((pretrigger + after) / stride));
    const unguarded = { ...open, resolving, pretrigger, strideLog2, baseline, minLength };
    // The trigger reports a pulse `before` samples late; the core can use a longer wait to catch up with the samples.
    const prompt = leastGuard(unguarded) <= TRIGGER_LIMITS.guard ? leastGuard(unguarded) : 0;
    const guard = Math.min(Math.max(before, prompt), room + triggerLag + pretrigger - stride * minLength, TRIGGER_LIMITS.guard);
    const cut = { triggerLag, triggerLevel, resolving, pretrigger, strideLog2, guard };
    const words = { ...unguarded, guard };
    const trigger = { ...cut, holdoff: leastHoldoff(words) };
    return { trigger, light, words: { ...words, ...trigger } };
}
/** Replaces each trace with its hit's averaged samples, so that the recording given is of no further use. */
function triggeredRecording(recording) {
    const { traces, geometry, preamplifier, settings } = recording;
    const { trigger, light, words } = chooseTrigger(recording);
    const { baseline, minLength: length } = words;
    const rails = { lowestSample: geometry.railLow + 1, highestSample: geometry.railHigh - 1 };
    const uncut = new Map();
    traces.rewrite((record, number) => {
        const trace = traceOfRecord(record, { ...words, ...rails });
        if (typeof trace !== "string")
            return trace;
        uncut.set(number, trace);
        return record.subarray(0, 1);
    });
    const usable = Int32Array.from(range(traces.count).filter((trace) => !uncut.has(trace)));
    requirePulses(usable.length, "traces hold the free-running core's whole window, and no second hit in it");
    const stride = 2 ** trigger.strideLog2;
    const averaged = {
        ...geometry,
        length,
        quiet: baseline,
        // Rounding the means adds a sixth of a square count.
        noise: Math.sqrt(geometry.noise ** 2 / stride + (stride > 1 ? 1 / 6 : 0)),
        rise: Math.ceil(geometry.rise / stride),
    };
    return {
        ...recording,
        usable,
        uncut,
        trigger,
        stride,
        settings: { ...settings, baseline, chargeGate: light, filter: 1, fraction: 0.2 },
        preamplifier: preamplifier && {
            ...preamplifier,
            decay: preamplifier.decay / stride,
            lightDecay: preamplifier.lightDecay / stride,
        },
        geometry: { ...averaged, template: meanPulse({ ...recording, geometry: averaged }, usable) },
    };
}
/** The species are found in the recorded traces; the weights are then fitted to what the core will see of them. */
export function triggeredTask(task) {
    const recording = triggeredRecording(task);
    return {
        ...task,
        ...recording,
        preparation: prepare(recording, usualTiming(recording), task.found.traces),
    };
}
/** These count recorded samples, or set the CFD, which the free-running core has no use for. */
const FOR_TRACES = ["baseline", "filter", "fraction", "window", "gates", "pileupReach"];
export function isStreamed(settings, built) {
    const streams = settings.frontEnd === "stream" || built?.parts.includes("trigger") === true;
    const idle = FOR_TRACES.find((name) => settings[name] !== undefined);
    if (streams && idle)
        throw new InputError(`the setting ${idle} has no effect on the front end stream, whose trigger sets the window`);
    if (streams && (settings.method === "paper" || settings.method === "distance"))
        throw new InputError(`method ${settings.method} needs a CFD; with the front end stream, use lda or gates`);
    return streams;
}
