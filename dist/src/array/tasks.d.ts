import type { CalibratedChannel, ChannelCalibration } from "../pulse/calibration.ts";
import { type DriftCheck } from "../pulse/drift-check.ts";
import type { Settings } from "../pulse/settings.ts";
import { type ChannelSample } from "./sample.ts";
interface CalibrateTask {
    readonly sample: ChannelSample;
    readonly settings: Settings;
    readonly place?: string;
}
export declare function calibrate({ sample, settings, place }: CalibrateTask): ChannelCalibration;
interface DriftTask {
    readonly sample: ChannelSample;
    readonly channel: CalibratedChannel;
    readonly update: boolean;
}
export declare function drift({ sample, channel, update, }: DriftTask): DriftCheck & {
    name: string;
    fresh?: ChannelCalibration;
};
export {};
