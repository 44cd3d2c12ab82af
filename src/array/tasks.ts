// The work done for one channel. This module is also the workers' entry.

import { withTables } from "../kernels/workspace.ts";
import { calibrateTraces } from "../pulse/calibrate.ts";
import type { CalibratedChannel, ChannelCalibration } from "../pulse/calibration.ts";
import { checkDrift, type DriftCheck } from "../pulse/drift-check.ts";
import type { Settings } from "../pulse/settings.ts";
import { InputError } from "../support/errors.ts";
import { loadSample, type ChannelSample } from "./sample.ts";

interface CalibrateTask {
  readonly sample: ChannelSample;
  readonly settings: Settings;
  readonly place?: string;
}

export function calibrate({ sample, settings, place }: CalibrateTask): ChannelCalibration {
  const { name, traces, sampled } = sample;
  const adcBits = settings.adcBits ?? (sample.adcBits === 14 ? 14 : undefined);
  try {
    const result = withTables(() => calibrateTraces(loadSample(sample), { ...settings, adcBits }));
    return { name, place, traces, sampled, settings, ...result };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`channel ${name}: ${error.message}`) : error;
  }
}

interface DriftTask {
  readonly sample: ChannelSample;
  readonly channel: CalibratedChannel;
  readonly update: boolean;
}

export function drift({
  sample,
  channel,
  update,
}: DriftTask): DriftCheck & { name: string; fresh?: ChannelCalibration } {
  const { name, settings, place, adcBits } = channel;
  const check = withTables(() => checkDrift(channel, loadSample(sample)));
  const fresh =
    update && check.verdict === "drifted"
      ? calibrate({ sample: { ...sample, adcBits }, settings, place })
      : undefined;
  return { name, ...check, fresh };
}
