import { type BoardLoad } from "../src/firmware/configuration.ts";
import type { PulseBdt } from "../src/firmware/pulse-bdt/design.ts";
import type { ChannelPlace } from "../src/firmware/pulse/design.ts";
import type { PulseResult } from "./pulse.ts";
/** What a pulse core gave for one trace, and where. */
export interface PlacedResult {
    readonly place: ChannelPlace;
    readonly ports: PulseResult;
}
export interface TreeAnswer {
    /** In units of the score's last bit. */
    readonly steps: number;
    /** From -1 for species 0 to 1 for species 1. */
    readonly score: number;
    readonly species: number;
}
/** The table cores behind the pulse cores of all boards, loaded from the boards' writes. */
export declare class PulseTrees {
    #private;
    constructor(design: PulseBdt, boards: readonly BoardLoad[]);
    /** In the order of the results. Many at once are much quicker than one by one. */
    answers(results: readonly PlacedResult[]): TreeAnswer[];
}
