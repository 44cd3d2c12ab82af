import type { Observer } from "../../support/progress.ts";
import type { HitRows } from "./event.ts";
export declare const ENERGY_COLUMN = "energy_gev";
export declare function tableHits(file: string, withEnergy: boolean, observer?: Observer): AsyncGenerator<HitRows>;
