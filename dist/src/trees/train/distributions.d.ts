import { type Events } from "./events.ts";
import { type Histogram } from "./performance.ts";
/** One variable in each of several samples, on the same bins. */
export interface Distribution<Sample extends string> {
    readonly name: string;
    readonly unit?: string;
    readonly histograms: Readonly<Record<Sample, Histogram>>;
}
/** Whole numbers get bins of a whole width, centred on them. */
export declare function binsFor(samples: readonly Float64Array[]): [from: number, to: number, bins: number];
export declare function distributionsOf<Sample extends string>(names: readonly string[], samples: Readonly<Record<Sample, Events>>): Distribution<Sample>[];
