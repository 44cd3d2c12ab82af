import type { TrainingResults } from "../../trees/train/results.ts";
import { type TreeFirmware } from "./firmware.ts";
/** The text of `report.html` for a trained classifier. `files` are the tables that it was trained on. */
export declare function trainingReport(results: TrainingResults, firmware: TreeFirmware, files: readonly string[]): string;
