// The work done for one channel. This module is also the workers' entry.
import { toDatapath } from "../cores/pulse/datapath.js";
import { referenceAnswer } from "../cores/pulse/reference.js";
import { forChannel } from "../kernels/workspace.js";
import { calibrateTraces } from "../pulse/calibrate.js";
import { checkDrift, pulseShare } from "../pulse/drift/check.js";
import { measureHealth } from "../pulse/health.js";
import { knownFrom } from "../pulse/recording.js";
import { measureSource } from "../pulse/source/measure.js";
import { InputError } from "../support/errors.js";
import { loadSample, tagsOf } from "./sample.js";
export function calibrateTask({ sample, settings, place, limits }) {
    const { name, traces, sampled } = sample;
    const adcBits = settings.adcBits ?? (sample.adcBits === 12 || sample.adcBits === 14 ? sample.adcBits : undefined);
    const context = { known: knownFrom(tagsOf(sample)), limits };
    try {
        const result = forChannel(() => {
            const loaded = loadSample(sample);
            return { health: measureHealth(loaded), ...calibrateTraces(loaded, { ...settings, adcBits }, context) };
        });
        if (result.status === "calibrated" && result.adcBits !== (settings.adcBits ?? result.adcBits))
            throw new InputError(`adcBits is ${settings.adcBits}, but there are samples above ${2 ** 12 - 1}`);
        return { name, place, traces, sampled, settings, ...result };
    }
    catch (error) {
        throw error instanceof InputError ? new InputError(`channel ${name}: ${error.message}`) : error;
    }
}
/** `pulses` is how many of all the channel's traces hold one. */
export function driftTask({ sample, channel, reference }) {
    return forChannel(() => {
        const [traces, datapath] = [loadSample(sample), toDatapath(channel)];
        const answers = Array.from(traces.lengths, (_, trace) => referenceAnswer(datapath, traces.samples(trace)));
        const pulses = sample.traces * pulseShare(answers);
        return { name: sample.name, check: checkDrift(channel, traces, answers, reference), pulses };
    });
}
export function energyTask({ sample, settings, lines }) {
    const { name, traces } = sample;
    return forChannel(() => {
        const loaded = loadSample(sample);
        return {
            name,
            traces,
            settings,
            health: measureHealth(loaded),
            ...measureSource(loaded, settings, lines),
        };
    });
}
