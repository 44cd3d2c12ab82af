import type { Labels } from "../kernels/table.ts";
import type { CalibratedChannel } from "./calibration.ts";
import type { Shapes } from "./shapes.ts";
/** `survey` gives D; `shapes`, `amplitudes` and `labels` are the method's own, by row, and of some of its pulses. */
export declare function plotData(survey: Shapes, shapes: Shapes, amplitudes: readonly Float64Array[], labels: Labels, { species, gain }: {
    species: number;
    gain: number;
}): CalibratedChannel["plots"];
