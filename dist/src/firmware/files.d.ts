import { type Configuration } from "./configuration.ts";
import type { Core } from "./core.ts";
import type { Stimulus } from "./stimulus.ts";
export interface Firmware {
    readonly core: Core;
    readonly configuration: Configuration;
    /** What `design.json` stores: all that the kind needs to rebuild `core` and `configuration`. */
    readonly design: {
        readonly kind: string;
    };
    /** The core's own VHDL by file name, in the order of analysis. It may use `work.<core>_registers`. */
    readonly sources: ReadonlyMap<string, string>;
    /** A short script for the folder's testbench. */
    readonly stimulus: Stimulus;
}
/** The files of an output folder, by relative path, for a core of any kind. */
export declare function firmwareFiles({ core, configuration, design, sources, stimulus, }: Firmware): Map<string, string>;
