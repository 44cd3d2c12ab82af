import type { RawTrace, Samples } from "./format.ts";
import type { ReadOptions, SampleConversion, Trace } from "./trace.ts";
export declare const UNCHANGED: SampleConversion;
export declare const isUnchanged: ({ scale, offset }: SampleConversion) => boolean;
export declare function describeConversion({ scale, offset }: SampleConversion): string;
/** The extent and the sum of the samples seen so far. */
export declare class SampleRange {
    #private;
    least: number;
    greatest: number;
    sum: number;
    count: number;
    whole: boolean;
    static union(ranges: readonly SampleRange[]): SampleRange;
    add(samples: Samples, path: string): void;
    /** Scales by a power of two, so that whole numbers stay exact or lose only their lowest bits. */
    conversion(): SampleConversion;
}
/** The conversion that brings these files' samples into the core's range. Keep it with the calibration. */
export declare function chooseConversion(files: readonly string[], options?: ReadOptions): Promise<SampleConversion>;
/** Applies a conversion to one file's batches. */
export declare class Converter {
    #private;
    /** Traces with a sample beyond the ADC's range. */
    outOfRange: number;
    constructor(path: string, conversion: SampleConversion | undefined);
    convert(batch: readonly RawTrace[]): Trace[];
}
