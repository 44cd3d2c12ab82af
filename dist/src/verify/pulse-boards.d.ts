import { type PulseResult } from "../../emulator/pulse.ts";
import { type BoardLoad } from "../firmware/configuration.ts";
import { type PulseChannel, type PulseDesign } from "../firmware/pulse/design.ts";
import { type Answer } from "../pulse/reference.ts";
export interface BothAnswers {
    readonly float: Answer;
    /** The board's, with its amplitudes on the float scale. */
    readonly fixed: Answer;
    readonly ports: PulseResult;
}
/** Every board of a design, emulated from the writes in its `.gos` files, beside the float reference. */
export declare class PulseBoards {
    #private;
    readonly design: PulseDesign;
    constructor(design: PulseDesign, boards: readonly BoardLoad[]);
    channel(name: string): PulseChannel | undefined;
    /** Undefined for a channel that the design does not have. */
    answer(name: string, samples: Uint16Array): BothAnswers | undefined;
}
/** A design's boards as they would be after loading it, without any files. */
export declare const boardsOf: (design: PulseDesign) => PulseBoards;
