import type { Observer } from "../support/progress.ts";
import type { Locator } from "./locator.ts";
/** One triggered record of raw ADC samples. */
export interface Trace {
    /** `crate.sfp.board.channel` for FEBEX; otherwise the source's own name, or "0" where it has none. */
    readonly channel: string;
    /** Valid only until the next batch is requested: copy what you keep. */
    readonly samples: Uint16Array;
    /** The ADC's width, where the file states it. */
    readonly adcBits?: number;
    /** The digitizer's own verdict, where it flagged the record. */
    readonly flag?: "pileup" | "clipped";
    /** The cell of the column named by `ReadOptions.labels`. */
    readonly label?: string;
}
/** The bits of a sample that count. */
export declare const maskOf: (adcBits?: number) => number;
/** From a file's samples to the core's ADC counts: `floor(sample * scale + offset)`. */
export interface SampleConversion {
    readonly scale: number;
    readonly offset: number;
}
/** What some files cannot say about themselves. */
export interface ReaderSettings {
    /** Samples in a trace, for files of bare samples. */
    readonly recordLength?: number;
    /** The path of the traces in an HDF5 file that has several candidates. */
    readonly dataset?: string;
    /** Words before the first channel block of each LMD subevent, where they are not to be detected. */
    readonly lmdSkipWords?: number;
}
export interface ReadOptions extends ReaderSettings {
    /** The column whose cells become `Trace.label`. */
    readonly labels?: string;
    /** From `chooseConversion`. Without one, samples that do not fit the core's ADC are an error. */
    readonly conversion?: SampleConversion;
    /** Leaves out the other channels' traces, which in LMD files are then not even decoded. It is asked about a channel when that first shows. */
    readonly wanted?: (channel: string) => boolean;
    /** With it, samples may keep the file's bits above `Trace.adcBits`, for the caller to clear. */
    readonly locator?: Locator;
    readonly observer?: Observer;
    /** The name under which progress is reported. */
    readonly stage?: string;
}
