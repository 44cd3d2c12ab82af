// The work done for one channel. This module is also the workers' entry.
import { withTables } from "../kernels/workspace.js";
import { calibrateTraces } from "../pulse/calibrate.js";
import { checkDrift } from "../pulse/drift-check.js";
import { InputError } from "../support/errors.js";
import { loadSample } from "./sample.js";
export function calibrate({ sample, settings, place }) {
    const { name, traces, sampled } = sample;
    const adcBits = settings.adcBits ?? (sample.adcBits === 14 ? 14 : undefined);
    try {
        const result = withTables(() => calibrateTraces(loadSample(sample), { ...settings, adcBits }));
        return { name, place, traces, sampled, settings, ...result };
    }
    catch (error) {
        throw error instanceof InputError ? new InputError(`channel ${name}: ${error.message}`) : error;
    }
}
export function drift({ sample, channel, update, }) {
    const { name, settings, place, adcBits } = channel;
    const check = withTables(() => checkDrift(channel, loadSample(sample)));
    const fresh = update && check.verdict === "drifted"
        ? calibrate({ sample: { ...sample, adcBits }, settings, place })
        : undefined;
    return { name, ...check, fresh };
}
