import type { RegisterImage } from "../src/firmware/register-image.ts";
import type { TreeDesign } from "../src/quantize/tree-design.ts";
/** What the core's output ports hold: a column for each output, with an entry for each event. */
export interface TreeResults {
    /** In units of the score's last bit. */
    readonly scores: Float64Array[];
    readonly decisions: Uint8Array[];
    /** In units of their last bit. Present if the core has the table. */
    readonly probabilities?: Uint16Array[];
}
/**
 * Either tree core, bit for bit. A logic core's trees are the design's, as they are fixed at synthesis; a table
 * core's trees, and the cuts of both, come from the registers.
 */
export declare class TreeEmulator {
    #private;
    constructor(design: TreeDesign, image: RegisterImage);
    /**
     * `columns` has each port's values. A float port rounds them to nearest, and the others round down and clamp.
     * NaN is missing, which only a nullable port can say.
     */
    run(columns: readonly Float64Array[], rows?: number): TreeResults;
}
