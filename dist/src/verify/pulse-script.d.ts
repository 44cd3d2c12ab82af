import { PulseEmulator, type PulseResult } from "../../emulator/pulse.ts";
import { type RegisterWrite } from "../firmware/register-map.ts";
import { Stimulus } from "../firmware/stimulus.ts";
import type { PulseFormats } from "../quantize/pulse-formats.ts";
/** Builds a stimulus by doing everything to the emulator too, so that it holds the results to expect. */
export declare class PulseScript {
    readonly stimulus: Stimulus;
    readonly emulator: PulseEmulator;
    constructor(formats: PulseFormats);
    write(writes: readonly RegisterWrite[]): void;
    /** Changes some registers of a channel and commits it. Returns the writes that undo that. */
    change(channel: number, writes: readonly RegisterWrite[]): RegisterWrite[];
    /** A write that overlaps the samples sent next. */
    post(write: RegisterWrite): void;
    read(offsets: readonly number[]): void;
    /** Waits for all results, then reads these channels' counters. */
    readCounters(channels: Iterable<number>): void;
    /** Sends samples `from` to `to` of a trace. The core reads the channel with the first alone, so the others carry another. */
    send(channel: number, samples: Uint16Array, from?: number, to?: number): void;
    /** Expects a trace's result under the settings now in use. */
    expect(channel: number, samples: Uint16Array, label: string): PulseResult;
    trace(channel: number, samples: Uint16Array, label: string): PulseResult;
}
