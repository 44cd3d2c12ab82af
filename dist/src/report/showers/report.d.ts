import type { ShowerResults } from "../../shower/results.ts";
import { type TreeFirmware } from "../trees/firmware.ts";
/** The text of `report.html` for the calorimeter's cascade. `files` hold the hits that it was trained on. */
export declare function showerReport(results: ShowerResults, firmware: TreeFirmware, files: readonly string[]): string;
