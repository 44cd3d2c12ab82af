import type { TreeDesign } from "../../quantize/tree-design.ts";
import type { BoardLoad, Configuration } from "../configuration.ts";
import type { Core } from "../core.ts";
import type { Folder } from "../folder.ts";
import { type PulseDesign } from "../pulse/design.ts";
export declare const PULSE_BDT_KIND = "pulse-bdt";
export declare class PulseBdt {
    readonly pulse: PulseDesign;
    /** One for each board, in the order of the configuration. All have the same hardware. */
    readonly models: readonly TreeDesign[];
    readonly pulseCore: Core;
    readonly treeCore: Core;
    readonly core: Core;
    readonly configuration: Configuration;
    /** The word offset of the trees' registers. */
    readonly treeOffset: number;
    constructor(pulse: PulseDesign, models: readonly TreeDesign[]);
    /** A board's writes as each of the two cores sees them. */
    split(board: BoardLoad): {
        pulse: BoardLoad;
        trees: BoardLoad;
    };
    /** What `design.json` holds. */
    stored(): {
        kind: string;
        pulse: PulseDesign;
        models: {
            hardware: import("../../quantize/tree-design.ts").TreeHardware;
            cuts: readonly number[];
            sumBound: number;
            tolerance: number;
            model: {
                inputs: readonly string[];
                precision: "float32" | "float64";
                acceptsMissing: boolean;
                link: import("../../trees/ensemble.ts").Link;
                logisticSlope?: number;
                outputs: {
                    name: string;
                    base: number;
                    trees: (number | readonly [number, (string | number)[], boolean, number | /*elided*/ any, number | /*elided*/ any])[];
                }[];
            };
            sums: {
                name: string;
                base: number;
                trees: (number | readonly [number, (string | number)[], boolean, number | any, number | any])[];
            }[];
        }[];
    };
}
/** From a folder's parsed `design.json`. */
export declare function restorePulseBdt(stored: unknown, folder: Folder): PulseBdt;
