import { Measurement, type Status } from "../kernels/front-end.ts";
import type { Band, Datapath, Discriminant } from "./datapath.ts";
export interface Answer {
    readonly status: Status;
    /** In filtered units. */
    readonly energy: number;
    /** One per pair of species; empty unless the status is `ok`, `outlier` or `ambiguous`. */
    readonly amplitudes: readonly number[];
    /** Only where the status is `ok`. */
    readonly species?: number;
}
export declare function amplitude({ weights, offset }: Discriminant, sums: ArrayLike<number>, normaliser: number): number;
/** The first band also takes the energies below it. */
export declare function bandAt(bands: readonly Band[], energy: number): Band;
/** The species that wins all its pairs, or why there is none. */
export declare function decide(amplitudes: ArrayLike<number>, energy: number, { species, bands }: {
    readonly species: number;
    readonly bands: readonly Band[];
}): number | "outlier" | "ambiguous";
/** The answer for a trace that the front end has measured and found `ok`. */
export declare function answerFor(datapath: Datapath, { energy, normaliser, sums }: Measurement): Answer;
export declare function referenceAnswer(datapath: Datapath, samples: Uint16Array): Answer;
