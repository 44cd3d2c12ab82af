import type { ShapeTable } from "../kernels/table.ts";
/** One line of a table's columns for each knot. */
export type Curve = readonly Float64Array[];
export declare class EnergyGrid {
    #private;
    /** The knots' energies, rising. */
    readonly energies: Float64Array;
    /** Knots lie halfway between equal steps and equal counts, so they crowd where the pulses do. */
    constructor(energies: Float64Array);
    get knots(): number;
    /** The knot below an energy plus the share of the way to the next. Curves are level beyond their ends. */
    placeOf(energy: number): number;
    placesOf(energies: Float64Array): Float64Array;
    /** Each knot's part of the weights. */
    totals(places: Float64Array, weights: Float64Array): Float64Array;
    /** Weighted least squares. `units` is, at each knot, the weight of one pulse. Without pulses the curve stays level. */
    fit(table: ShapeTable, places: Float64Array, weights: Float64Array, units?: Float64Array): Curve;
}
/** A number that is given for each knot, at a place. */
export declare function valueAt(values: Float64Array, place: number): number;
export declare function valuesAt(values: Float64Array, places: Float64Array): Float64Array;
/** Each row's number over the value at its place. */
export declare function overValuesAt(numbers: Float64Array, values: Float64Array, places: Float64Array): Float64Array;
export declare function lineAt(curve: Curve, place: number): Float64Array;
/** The mean of a curve's lines, with a weight for each knot. */
export declare function meanLine(curve: Curve, weights: Float64Array): Float64Array;
export declare const usualLaw: (grid: EnergyGrid) => Float64Array;
/**
 * The variance at each knot, as a / E + b / E² + c with no negative part. `squares` holds the knots' totals of squared
 * deviations; where their `counts` are low, the form of `expected` holds.
 */
export declare function scatterLaw(grid: EnergyGrid, counts: Float64Array, squares: Float64Array, expected?: Float64Array): Float64Array;
/** Per knot: a weight that is large where both groups are. Where they never meet, it is large where either is. */
export declare const sharedKnots: (a: Float64Array, b: Float64Array) => Float64Array;
