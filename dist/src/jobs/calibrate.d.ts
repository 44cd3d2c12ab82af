import { type Configuration } from "../array/configuration.ts";
import { type LabelScore } from "../array/labels.ts";
import { type Shard } from "../array/shards.ts";
import type { ReaderSettings } from "../formats/trace.ts";
import { type Calibration } from "../pulse/calibration.ts";
import type { Observer } from "../support/progress.ts";
export interface CalibrateOptions {
    /** As in the YAML file; `readConfiguration` gives one. */
    readonly configuration?: Configuration;
    readonly reader?: ReaderSettings;
    /** A column of known classes. It scores the calibration and never enters it. */
    readonly labels?: string;
    /** Default: every core. The result does not depend on it. */
    readonly threads?: number;
    /** Calibrate only this share of the channels. */
    readonly shard?: Shard;
    readonly observer?: Observer;
}
export interface CalibrateResult {
    readonly calibration: Calibration;
    /** By channel name, where `labels` was given. */
    readonly scores?: ReadonlyMap<string, LabelScore>;
}
/** Throws a `CheckFailure` that lists the reasons, unless some channel has weights. */
export declare function requireCalibrated({ channels }: Calibration): void;
/** Calibrates every channel of the files without labels, and writes nothing. */
export declare function calibrateFiles(files: readonly string[], options?: CalibrateOptions): Promise<CalibrateResult>;
/** The first half of `build`: writes `calibration.json` and its report into `out`. */
export declare function calibrate(files: readonly string[], out: string, options?: CalibrateOptions): Promise<CalibrateResult>;
