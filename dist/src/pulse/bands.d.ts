import type { Labels } from "../kernels/table.ts";
/** One species' Gaussian in each pair's amplitude. */
export interface SpeciesPeak {
    readonly pulses: number;
    readonly means: readonly number[];
    readonly sigmas: readonly number[];
}
export interface BandPeaks {
    /** In ADC counts; 0 for the first band. */
    readonly from: number;
    readonly peaks: readonly SpeciesPeak[];
}
/** Pulses with one amplitude per pair of species. */
export interface Scored {
    readonly amplitudes: readonly Float64Array[];
    readonly energies: Float64Array;
}
/** Robust peaks of labelled pulses. */
export declare function labelledPeaks(amplitudes: readonly Float64Array[], labels: Labels, species: number): SpeciesPeak[];
/** The width of the most common species' peak, in the pairs that it must win. */
export declare function commonSigma(peaks: readonly SpeciesPeak[]): number;
export interface Seeds {
    /** Known species of some rows. They place a peak where it has enough of them; otherwise its neighbour does. */
    readonly labels: Labels;
    readonly peaks: readonly SpeciesPeak[];
    /** Where known, the peaks to start from in the first band that lies above an energy. */
    readonly above?: {
        readonly energy: number;
        readonly peaks: readonly SpeciesPeak[];
    };
}
/** The peaks in each band, and every pulse's species by them; a pulse far from all peaks has none. */
export declare function followEnergy({ amplitudes, energies }: Scored, seeds: Seeds): {
    bands: BandPeaks[];
    labels: Labels;
};
