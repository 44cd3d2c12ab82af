import type { Labels, Rows, ShapeTable } from "../../kernels/table.ts";
import { type Curve, type EnergyGrid } from "../curves.ts";
import { type Distance } from "./continuation.ts";
/** What the search sees of each pulse, by rising energy. */
export interface Pulses {
    /** Each segment's mean sample over the pulse's height. */
    readonly table: ShapeTable;
    readonly segments: readonly number[];
    readonly lead: number;
    /** Whether they rise within a few samples. */
    readonly fast: boolean;
    /** In ADC counts: the scatter that electronic noise alone gives an energy. */
    readonly energyNoise: number;
    /** The same for the first two `baselines`. */
    readonly baselineNoise: number;
    readonly grid: EnergyGrid;
    readonly tagCount: number;
    readonly traces: Rows;
    readonly energies: Float64Array;
    readonly places: Float64Array;
    readonly pedestals: Float64Array;
    readonly undershoots: Float64Array;
    /** Lines of one number a pulse; see circumstances.ts. */
    readonly baselines: readonly Float64Array[];
    readonly phases: readonly Float64Array[];
    /** 0 for an unlabelled pulse, else 1 + the number of its name. */
    readonly tags: Labels;
}
export declare const somePulses: (pulses: Pulses, rows: Rows) => Pulses;
/** The pulses that a group holds, and what was last known of its scatter. */
export interface Seed {
    /** Per pulse: the probability that it belongs. It is 0 for a stray, which fits no group. */
    readonly members: Float64Array;
    /** The same, less for the far ones, as Student's t has it. */
    readonly weights: Float64Array;
    readonly law?: Float64Array;
}
export interface Group extends Seed {
    readonly size: number;
    /** Per knot: its pulses, its mean shape, and the factor of its covariance. */
    readonly counts: Float64Array;
    readonly curve: Curve;
    readonly law: Float64Array;
    /** Per zone. */
    readonly covariances: readonly Float64Array[];
    readonly logDeterminants: readonly number[];
    /** Per pulse: the squared Mahalanobis distance. */
    readonly squares: Float64Array;
}
export interface Mixture {
    readonly groups: readonly Group[];
    /** Per pulse: its likeliest group, be it a stray or not. */
    readonly nearest: Labels;
}
/** Fewer pulses give no mean shape. */
export declare const LEAST_MEMBERS = 4;
export declare const covarianceAt: (grid: EnergyGrid, { covariances }: Group, place: number) => Float64Array;
/** The rows [from, to) of each zone. */
export declare function zonesOf({ grid, places }: Pulses): [from: number, to: number][];
/** A group's covariance, averaged with a weight for each knot. */
export declare const meanCovariance: (grid: EnergyGrid, group: Group, weights: Float64Array) => Float64Array;
/** By the scatter of the larger group at each knot. */
export declare function distanceBy(grid: EnergyGrid, [a, b]: readonly Group[]): Distance;
/**
 * Expectation-maximisation. The groups keep the seeds' order; one that dwindles away is left out.
 * With fewer than `least` left, it gives none.
 */
export declare function fitMixture(pulses: Pulses, seeds: readonly Seed[], rounds: number, least?: number): Mixture;
export declare const joined: (a: Seed, b: Seed) => Seed;
/** The pulses that are more likely than not a group's. */
export declare const rowsOfGroup: ({ members }: Seed) => Rows;
/** The two mean shapes, compared at equal energy. */
export declare function meanShapes(a: Group, b: Group): Float64Array[];
