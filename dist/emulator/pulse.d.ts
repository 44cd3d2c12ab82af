import { type RegisterMap, type RegisterWrite } from "../src/firmware/register-map.ts";
import { Measurement, type Status } from "../src/kernels/front-end.ts";
import type { QuantizedChannel } from "../src/quantize/pulse-channel.ts";
import type { PulseFormats } from "../src/quantize/pulse-formats.ts";
/** The core's output ports, as whole numbers. */
export interface PulseResult {
    readonly status: Status;
    /** 0 unless the status is `ok`. */
    readonly species: number;
    /** The last sample below the constant fraction, or -1. */
    readonly crossing: number;
    readonly energy: number;
    readonly longGate: number;
    readonly shortGate: number;
    /** One per pair of species, in steps of 2^-amplitudeFraction. Empty, and 0 on the ports, where there is none. */
    readonly amplitudes: readonly number[];
}
/** What the front end found in the last trace that any emulator ran. All share it: each has megabytes of buffers. */
export declare const lastMeasurement: () => Measurement;
/** The exact sum of weight × segment sum. */
export declare const weightedSum: (weights: readonly number[], sums: ArrayLike<number>) => bigint;
/** One board's core. */
export declare class PulseEmulator {
    #private;
    readonly formats: PulseFormats;
    readonly map: RegisterMap;
    constructor(formats: PulseFormats, writes?: Iterable<RegisterWrite>, map?: RegisterMap);
    /** A bus write. A commit takes effect for the next trace; settings outside their ranges disable the channel. */
    write(write: RegisterWrite): void;
    /** A bus read, with no commit pending. */
    read(offset: number): number;
    /** The set that a channel is running; undefined if it is disabled. */
    settings(channel: number): QuantizedChannel | undefined;
    run(channel: number, samples: Uint16Array): PulseResult;
}
