import type { Folder } from "../firmware/folder.ts";
import { type PulseDesign } from "../firmware/pulse/design.ts";
import type { Trace } from "../formats/trace.ts";
import { type ChannelError } from "./pulse-agreement.ts";
import type { Emulation, EmulationRequest, Subject } from "./subject.ts";
/** Batches of traces, as `readTraces` gives them. */
export type TraceBatches = AsyncIterable<readonly Trace[]> | Iterable<readonly Trace[]>;
export declare class PulseSubject implements Subject {
    #private;
    readonly core: import("../firmware/core.ts").Core;
    readonly configuration: import("../firmware/configuration.ts").Configuration;
    readonly design: PulseDesign;
    /** Each channel's bound, and its largest error in the last emulation. */
    errors: ReadonlyMap<string, ChannelError>;
    /** `traces` are verified in addition to the hard vectors. */
    constructor(design: PulseDesign, traces?: TraceBatches);
    readonly proxy: () => {
        sources: Map<string, string>;
        change: string;
    };
    emulate(request: EmulationRequest): Promise<Emulation>;
}
export declare function openPulseSubject(stored: unknown, folder: Folder): Promise<Subject>;
