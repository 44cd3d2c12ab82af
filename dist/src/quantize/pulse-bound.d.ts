import type { FrontEnd } from "../kernels/front-end.ts";
import type { Datapath, Discriminant } from "../pulse/datapath.ts";
import type { PulseFormats } from "./pulse-formats.ts";
export type Fractions = Pick<PulseFormats, "weightFraction" | "amplitudeFraction">;
/** Scaling by a power of two is exact, so these round the doubles' true values. */
export declare function roundDiscriminant({ weights, offset }: Discriminant, fractions: Fractions): Discriminant;
/**
 * The most that |sum of weight × segment sum| / normaliser can be in an answered trace, in which no level passes
 * normaliser / 2^headroom.
 */
export declare function leverage({ segments, headroom }: FrontEnd, weightOf: (segment: number) => number): number;
/** No answered trace has a float amplitude of greater magnitude. */
export declare const amplitudeReach: (frontEnd: FrontEnd, { weights, offset }: Discriminant) => number;
/** The largest possible |fixed - float| of any of a channel's amplitudes, over every trace that has one. */
export declare const errorBound: ({ frontEnd, discriminants }: Datapath, fractions: Fractions) => number;
