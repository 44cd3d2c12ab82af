import type { MethodComparison } from "../../pulse/calibration.ts";
import type { Figure } from "../content.ts";
import { type ShownChannel } from "./view.ts";
export declare function distanceFigure(channel: ShownChannel): Figure;
/** One for each pair of species. Its cut decides nothing for the others, so their pulses are left out. */
export declare function amplitudeFigures(channel: ShownChannel): Figure[];
export declare function histogramFigure(comparison: MethodComparison, onBoard: boolean): Figure;
