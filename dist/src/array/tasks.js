// The work done for one channel. This module is also the workers' entry.
import { calibrateChannel } from "../pulse/calibrate.js";
import { checkDrift } from "../pulse/drift-check.js";
import { InputError } from "../support/errors.js";
import { tracesOf } from "./sampling.js";
export function calibrate({ sample, settings, place }) {
    const { name, traces, starts } = sample;
    const adcBits = settings.adcBits ?? (sample.adcBits === 14 ? 14 : undefined);
    try {
        const result = calibrateChannel(tracesOf(sample), { ...settings, adcBits });
        return { name, place, traces, sampled: starts.length, settings, ...result };
    }
    catch (error) {
        throw error instanceof InputError ? new InputError(`channel ${name}: ${error.message}`) : error;
    }
}
export function drift({ sample, channel, update, }) {
    const { name, settings, place, adcBits } = channel;
    const check = checkDrift(channel, tracesOf(sample));
    const fresh = update && check.verdict === "drifted"
        ? calibrate({ sample: { ...sample, adcBits }, settings, place })
        : undefined;
    return { name, ...check, fresh };
}
