import type { ReaderSettings } from "../formats/trace.ts";
import { type Calibration } from "../pulse/calibration.ts";
import type { Observer } from "../support/progress.ts";
import { type Configuration } from "./configuration.ts";
import { type LabelScore } from "./labels.ts";
import { type Shard } from "./shards.ts";
import type { Workers } from "./workers.ts";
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
export declare function calibrateArray(workers: Workers, options: CalibrateOptions): Promise<CalibrateResult>;
/** The folder's calibration, if it is this very shard. Another shard of the job must not be overwritten. */
export declare function finishedShard(files: readonly string[], out: string, options: CalibrateOptions, { index, count }: Shard): Promise<{
    format: "pidforge-calibration";
    version: 1;
    conversion: {
        scale: number;
        offset: number;
    };
    shard?: {
        index: number;
        count: number;
        job: string;
    } | undefined;
    channels: ({
        name: string;
        traces: number;
        sampled: number;
        settings: {
            method?: "distance" | "gates" | "lda" | "paper" | undefined;
            compare?: boolean | undefined;
            species?: number | undefined;
            gain?: number | undefined;
            polarity?: "negative" | "positive" | undefined;
            adcBits?: 12 | 14 | undefined;
            baseline?: number | undefined;
            filter?: number | undefined;
            fraction?: number | undefined;
            window?: {
                before: number;
                after: number;
            } | undefined;
            energyRange?: [number, number] | undefined;
            minEnergy?: number | undefined;
            pileupReach?: number | undefined;
            outlierDistance?: number | undefined;
            fuzziness?: number | undefined;
            gates?: {
                q1: [number, number];
                q2: [number, number];
            } | undefined;
            distanceTo?: "mean" | "prototype" | undefined;
        };
        place?: string | undefined;
        status: "refused";
        reason: "no-baseline" | "no-separation" | "noise" | "one-species" | "too-few-pulses" | "too-long";
        detail: string;
    } | {
        name: string;
        traces: number;
        sampled: number;
        settings: {
            method?: "distance" | "gates" | "lda" | "paper" | undefined;
            compare?: boolean | undefined;
            species?: number | undefined;
            gain?: number | undefined;
            polarity?: "negative" | "positive" | undefined;
            adcBits?: 12 | 14 | undefined;
            baseline?: number | undefined;
            filter?: number | undefined;
            fraction?: number | undefined;
            window?: {
                before: number;
                after: number;
            } | undefined;
            energyRange?: [number, number] | undefined;
            minEnergy?: number | undefined;
            pileupReach?: number | undefined;
            outlierDistance?: number | undefined;
            fuzziness?: number | undefined;
            gates?: {
                q1: [number, number];
                q2: [number, number];
            } | undefined;
            distanceTo?: "mean" | "prototype" | undefined;
        };
        place?: string | undefined;
        status: "calibrated";
        method: "distance" | "gates" | "lda" | "paper";
        species: number;
        adcBits: 12 | 14;
        traceLength: number;
        noise: number;
        riseTime: number;
        energyUnit: "MeVee" | "counts";
        energyScale: number;
        energyRange: [number, number];
        frontEnd: {
            polarity: -1 | 1;
            railLow: number;
            railHigh: number;
            minLength: number;
            baseline: number;
            filter: number;
            fraction: number;
            earliest: number;
            latest: number;
            before: number;
            reach: number;
            minEnergy: number;
            pileup: {
                from: number;
                to: number;
                step: number;
                margin: number;
                shift: number;
            };
            segments: readonly number[];
            longGate: readonly [number, number];
            shortGate: readonly [number, number];
            normaliser: "gate" | "peak";
            headroom: number;
        };
        prototypes: {
            pulses: number;
            shape: readonly number[];
            spread: readonly number[];
            above?: readonly number[] | undefined;
        }[];
        discriminants: {
            weights: readonly number[];
            scale: number;
            offset: number;
        }[];
        bands: {
            from: number;
            cuts: readonly {
                low: number;
                cut: number;
                high: number;
            }[];
            species: {
                pulses: number;
                efficiency: number;
                contamination: number;
            }[];
        }[];
        separation: number;
        comparison: {
            method: "distance" | "gates" | "lda" | "paper";
            figureOfMerit: number;
            agreement: number;
            pair: [number, number];
            histogram: {
                from: number;
                to: number;
                counts: readonly number[];
            };
            peaks: {
                pulses: number;
                mean: number;
                sigma: number;
            }[];
            cut: number;
        }[];
        statuses: Partial<Record<"ambiguous" | "clipped" | "disabled" | "distorted" | "long" | "mistimed" | "ok" | "outlier" | "pileup" | "short" | "weak", number>>;
        warnings: string[];
        drift: {
            frontEnd: {
                polarity: -1 | 1;
                railLow: number;
                railHigh: number;
                minLength: number;
                baseline: number;
                filter: number;
                fraction: number;
                earliest: number;
                latest: number;
                before: number;
                reach: number;
                minEnergy: number;
                pileup: {
                    from: number;
                    to: number;
                    step: number;
                    margin: number;
                    shift: number;
                };
                segments: readonly number[];
                longGate: readonly [number, number];
                shortGate: readonly [number, number];
                normaliser: "gate" | "peak";
                headroom: number;
            };
            species: {
                pulses: number;
                energies: [number, number];
                logEnergy: number;
                shape: readonly number[];
                slope: readonly number[];
                variance: readonly number[];
            }[];
        };
        plots: {
            scatter: {
                energy: readonly number[];
                distance: readonly number[];
                amplitudes: (readonly number[])[];
                species: readonly number[];
            };
            time: readonly number[];
            pulses: {
                species: number;
                shape: readonly number[];
            }[];
        };
    })[];
} | undefined>;
