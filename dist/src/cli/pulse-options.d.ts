import type { Argv } from "yargs";
import { type Method } from "../cores/pulse/datapath.ts";
import type { ReaderSettings } from "../formats/trace.ts";
import type { CalibrateOptions } from "../jobs/calibrate.ts";
export declare const OUT: {
    readonly type: "string";
    readonly default: "out";
    readonly requiresArg: true;
    readonly describe: "The output folder";
};
export declare const CONFIG: {
    readonly type: "string";
    readonly requiresArg: true;
    readonly describe: "A YAML file of settings; pidforge init writes one";
};
export declare const calibrationOptions: <T>(parser: Argv<T>) => Argv<import("yargs").Omit<import("yargs").Omit<T, "channel" | "dataset" | "lmd-skip-words" | "record-length" | "subevents" | "traces-in"> & import("yargs").InferredOptionTypes<{
    "record-length": {
        type: "number";
        group: string;
        describe: string;
    };
    dataset: {
        type: "string";
        group: string;
        describe: string;
    };
    "traces-in": {
        choices: readonly ["rows", "columns"];
        group: string;
        describe: string;
    };
    channel: {
        type: "string";
        group: string;
        describe: string;
    };
    subevents: {
        type: "string";
        group: string;
        describe: string;
    };
    "lmd-skip-words": {
        type: "number";
        group: string;
        describe: string;
    };
}> & {
    files: string[];
}, "config" | "force" | "front-end" | "known" | "labels" | "leakage" | "method" | "names" | "out" | "species" | "tags" | "threads"> & import("yargs").InferredOptionTypes<{
    out: {
        readonly type: "string";
        readonly default: "out";
        readonly requiresArg: true;
        readonly describe: "The output folder";
    };
    force: {
        readonly type: "boolean";
        readonly describe: "Also replace files that were edited, or that another command wrote";
    };
    config: {
        readonly type: "string";
        readonly requiresArg: true;
        readonly describe: "A YAML file of settings; pidforge init writes one";
    };
    method: {
        choices: readonly ["lda", "paper", "gates", "distance"];
        defaultDescription: string;
        describe: string;
    };
    "front-end": {
        choices: readonly ["traces", "stream"];
        defaultDescription: string;
        describe: string;
    };
    species: {
        type: "number";
        requiresArg: true;
        defaultDescription: string;
        describe: string;
    };
    names: {
        type: "string";
        array: true;
        requiresArg: true;
        describe: string;
    };
    known: {
        type: "string";
        array: true;
        requiresArg: true;
        describe: string;
    };
    tags: {
        type: "string";
        requiresArg: true;
        describe: string;
    };
    leakage: {
        type: "string";
        requiresArg: true;
        describe: string;
    };
    labels: {
        type: "string";
        requiresArg: true;
        describe: string;
    };
    threads: {
        readonly type: "number";
        readonly requiresArg: true;
        readonly defaultDescription: "every core";
        readonly describe: "Worker threads";
    };
}>>;
export declare const CORE_OPTIONS: {
    readonly tolerance: {
        readonly type: "string";
        readonly requiresArg: true;
        readonly coerce: (text: string) => number;
        readonly defaultDescription: "2^-10";
        readonly describe: "The most that a fixed-point amplitude may differ from float";
    };
    readonly base: {
        readonly type: "number";
        readonly requiresArg: true;
        readonly describe: "The core's address on a board, such as 0x680000";
    };
    readonly core: {
        readonly type: "string";
        readonly requiresArg: true;
        readonly describe: "Fit the core that is built from this folder, so that nothing needs synthesis";
    };
};
interface ConfigurationArguments {
    readonly config?: string;
    readonly method?: Method;
    readonly frontEnd?: "traces" | "stream";
    readonly species?: number;
    readonly names?: readonly string[];
    readonly leakage?: string;
    readonly tolerance?: number;
    readonly base?: number;
}
/** The configuration file, overlaid by the options that were given. */
export declare function configurationOf(argv: ConfigurationArguments): Promise<{
    method?: "distance" | "gates" | "lda" | "paper" | undefined;
    compare?: boolean | undefined;
    species?: number | undefined;
    names?: string[] | undefined;
    leakage?: number | {
        species: string | number;
        share: number;
    } | undefined;
    gain?: number | undefined;
    chargeGain?: number | undefined;
    chargeOffset?: number | undefined;
    mask?: boolean | undefined;
    frontEnd?: "stream" | "traces" | undefined;
    decay?: number | undefined;
    chargeGate?: number | undefined;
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
    tolerance?: number | undefined;
    base?: number | undefined;
    channelCount?: number | undefined;
    traceEvery?: number | undefined;
    maxTraces?: number | undefined;
    channels?: Record<string, {
        method?: "distance" | "gates" | "lda" | "paper" | undefined;
        compare?: boolean | undefined;
        names?: string[] | undefined;
        leakage?: number | {
            species: string | number;
            share: number;
        } | undefined;
        gain?: number | undefined;
        chargeGain?: number | undefined;
        chargeOffset?: number | undefined;
        mask?: boolean | undefined;
        decay?: number | undefined;
        chargeGate?: number | undefined;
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
        place?: string | undefined;
    }> | undefined;
}>;
interface CalibrationArguments extends ConfigurationArguments, ReaderSettings, Pick<CalibrateOptions, "labels" | "tags" | "threads" | "force"> {
    readonly files: readonly string[];
    readonly known?: readonly string[];
}
export declare function calibrationSettings(argv: CalibrationArguments): Promise<CalibrateOptions>;
export {};
