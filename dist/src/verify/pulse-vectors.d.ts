import type { Datapath } from "../pulse/datapath.ts";
import type { PulseFormats } from "../quantize/pulse-formats.ts";
export interface Vector {
    readonly label: string;
    readonly samples: Uint16Array;
}
type Vectors = Generator<Vector>;
export declare class HardVectors {
    #private;
    constructor(datapath: Datapath, formats: PulseFormats, seed?: number);
    /** The few that bring the error closest to its bound. */
    brief(): Vectors;
    all(): Vectors;
    /** A pulse of any height and shape, with noise, now and then misplaced or piled up. */
    random(seed: number): Vector;
}
export {};
