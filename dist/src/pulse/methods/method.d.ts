import { type Moments } from "../../kernels/moments.ts";
import type { Labels, Rows } from "../../kernels/table.ts";
import type { Projection } from "../fisher.ts";
import type { Preparation, Recording } from "../prepare.ts";
import { type Shapes } from "../shapes.ts";
export interface Task extends Recording {
    readonly species: number;
    /** With the usual timing. */
    readonly preparation: Preparation;
    /** By trace: what the search for species found. */
    readonly labels: Labels;
    /** The usable traces in the energy range, and those above it. */
    readonly inRange: Rows;
    readonly aboveRange: Rows;
}
/** One species' mean shape and eq. 7's spread; and its shape above the energy range, where the method finds that. */
export interface Prototype {
    readonly pulses: number;
    readonly shape: Float64Array;
    readonly spread: Float64Array;
    readonly above?: Float64Array;
}
export interface Fit {
    /** The pulses of the energy range, as this method sees them. */
    readonly shapes: Shapes;
    /** Per species, each row's membership. */
    readonly memberships: readonly Float64Array[];
    readonly prototypes: readonly Prototype[];
    /** Per pair of species; the weights apply to the columns of `shapes`. */
    readonly discriminants: readonly Projection[];
}
export declare const crispMemberships: (labels: Labels, species: number) => Float64Array[];
export declare const prototypeOf: ({ count, mean, covariance }: Moments) => Prototype;
/** The moments of each species that the search found, outliers left out. */
export declare function classMoments({ labels: byTrace, species }: Task, shapes: Shapes): {
    labels: Labels;
    classes: Moments[];
};
