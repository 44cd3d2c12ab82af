// The work done for one channel. This module is also the workers' entry.

import { type CoreLimits, toDatapath } from "../cores/pulse/datapath.ts";
import { referenceAnswer } from "../cores/pulse/reference.ts";
import { forChannel } from "../kernels/workspace.ts";
import { calibrateTraces } from "../pulse/calibrate.ts";
import type { CalibratedChannel, ChannelCalibration } from "../pulse/calibration.ts";
import { checkDrift, type DriftCheck, type GainReference, pulseShare } from "../pulse/drift/check.ts";
import { measureHealth } from "../pulse/health.ts";
import { knownFrom } from "../pulse/recording.ts";
import type { Settings } from "../pulse/settings.ts";
import type { Lines } from "../pulse/source/lines.ts";
import { measureSource, type SourceChannel } from "../pulse/source/measure.ts";
import { InputError } from "../support/errors.ts";
import { loadSample, type ChannelSample, tagsOf } from "./sample.ts";

interface CalibrateTask {
  readonly sample: ChannelSample;
  readonly settings: Settings;
  readonly place?: string;
  readonly limits?: CoreLimits;
}

export function calibrateTask({ sample, settings, place, limits }: CalibrateTask): ChannelCalibration {
  const { name, traces, sampled } = sample;
  const adcBits =
    settings.adcBits ?? (sample.adcBits === 12 || sample.adcBits === 14 ? sample.adcBits : undefined);
  const context = { known: knownFrom(tagsOf(sample)), limits };
  try {
    const result = forChannel(() => {
      const loaded = loadSample(sample);
      return { health: measureHealth(loaded), ...calibrateTraces(loaded, { ...settings, adcBits }, context) };
    });
    if (result.status === "calibrated" && result.adcBits !== (settings.adcBits ?? result.adcBits))
      throw new InputError(`adcBits is ${settings.adcBits}, but there are samples above ${2 ** 12 - 1}`);
    return { name, place, traces, sampled, settings, ...result };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`channel ${name}: ${error.message}`) : error;
  }
}

interface DriftTask {
  readonly sample: ChannelSample;
  readonly channel: CalibratedChannel;
  readonly reference?: GainReference;
}

/** `pulses` is how many of all the channel's traces hold one. */
export function driftTask({ sample, channel, reference }: DriftTask): {
  name: string;
  check: DriftCheck;
  pulses: number;
} {
  return forChannel(() => {
    const [traces, datapath] = [loadSample(sample), toDatapath(channel)];
    const answers = Array.from(traces.lengths, (_, trace) =>
      referenceAnswer(datapath, traces.samples(trace)),
    );
    const pulses = sample.traces * pulseShare(answers);
    return { name: sample.name, check: checkDrift(channel, traces, answers, reference), pulses };
  });
}

interface EnergyTask {
  readonly sample: ChannelSample;
  readonly settings: Settings;
  readonly lines: Lines;
}

export function energyTask({ sample, settings, lines }: EnergyTask): SourceChannel {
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
