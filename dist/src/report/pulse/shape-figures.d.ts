import { type Figure } from "../content.ts";
import { type ShownChannel } from "./view.ts";
export declare function pulsesFigure(channel: ShownChannel): Figure;
/** Species differ by a few percent of the height, so the second figure takes the first prototype away. */
export declare function prototypeFigures(channel: ShownChannel): Figure[];
export declare function weightsFigure(channel: ShownChannel): Figure;
