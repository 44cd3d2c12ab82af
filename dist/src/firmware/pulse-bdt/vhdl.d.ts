import type { PulseBdt } from "./design.ts";
/** Both cores and their wrapper, by file name. They hold no calibration and no model. */
export declare function pulseBdtSources({ pulse, models, core, pulseCore, treeCore }: PulseBdt): Map<string, string>;
