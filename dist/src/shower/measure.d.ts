import type { Geometry } from "./geometry.ts";
import { type Hits } from "./pad-map.ts";
import type { Shower } from "./variables.ts";
/** A function that gives all variables of an event. It never sees the beam energy. */
export declare function showerMeter(geometry: Geometry): (event: Hits) => Shower;
