import { withScratch } from "../../src/support/scratch.js";
import { decision, unanswered } from "./decision.js";
import { filter } from "./filter.js";
import { intake, traceOf } from "./intake.js";
import { timing } from "./timing.js";
import { window } from "./window.js";
/** What each stage hands to the next, from the trace that `traceOf` gives. */
export function runStages(samples, channel, formats) {
    const taken = intake(samples, channel, formats.adcBits);
    const stored = filter(taken, channel, 2 ** formats.positionBits);
    const timed = timing(stored, channel.settings);
    const weighed = timed.status === "ok" ? window(stored.bank, timed, channel) : undefined;
    return { taken, stored, timed, weighed, result: decision(timed, weighed, channel, formats) };
}
export function runRecord(record, channel, formats) {
    const trace = traceOf(record, channel);
    return typeof trace === "string"
        ? unanswered(trace)
        : withScratch(() => runStages(trace, channel, formats).result);
}
