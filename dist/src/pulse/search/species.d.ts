import { type Labels } from "../../kernels/table.ts";
import type { Preparation, Recording } from "../prepare.ts";
import { type Shapes } from "../shapes.ts";
export interface Census {
    /** By trace. Species count from the fastest pulse to the slowest. */
    readonly labels: Labels;
    /** The held-out figure of merit of the weakest split. */
    readonly separation: number;
    /** The usable pulses, over the first window tried. */
    readonly shapes: Shapes;
}
export declare function findSpecies(recording: Recording, preparation: Preparation, species: number): Census;
