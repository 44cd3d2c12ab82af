import type { RawTrace, Samples, Tally } from "../format.ts";
import type { ByteSource } from "../source.ts";
/** The probe that carries the input signal. */
export declare const INPUT_PROBE = 1;
/** What the binary and the text files share: the meaning of an event's flags and probe code. */
export declare class CompassEvents {
    #private;
    constructor(tally: Tally);
    add(traces: RawTrace[], channel: string, flags: number, probe: number, samples: Samples): void;
    finish(source: ByteSource): void;
}
