import type { PulseBoards } from "./pulse-boards.ts";
import { type Check } from "./subject.ts";
export interface ChannelError {
    /** Proven for every trace that has an amplitude. */
    readonly bound: number;
    /** The largest |fixed - float| seen; absent if no trace had an amplitude. */
    maxError?: number;
}
/** Holds the boards to the error property, trace by trace: within the bound, and the same decision away from a cut. */
export declare class Agreement {
    #private;
    readonly errors: Map<string, ChannelError>;
    vectors: number;
    constructor(boards: PulseBoards);
    /** Compares one trace of a channel in the design, and says how it breaks the property if it does. `label` names it. */
    add(name: string, samples: Uint16Array, label: string | number): string | undefined;
    /** The largest over channels. */
    get maxError(): number;
    get bound(): number;
    checks(): Check[];
}
