import type { Geometry } from "./geometry.ts";
import type { Shower } from "./variables.ts";
/** The cut-based pion selections against which the BDTs are measured. */
export declare const STANDARD_SELECTIONS: {
    /** The paper's baseline: electrons shower within the first five layers. */
    readonly "late-start": (shower: Shower, geometry: Geometry) => boolean;
    /** Also lets long showers start early, and cuts radiating muons and neutral particles. */
    readonly "four-cuts": (shower: Shower, geometry: Geometry) => boolean;
};
export type StandardSelection = keyof typeof STANDARD_SELECTIONS;
