import type { CalibrateResult } from "../jobs/calibrate.ts";
export declare function calibrationSummary({ calibration: { channels }, scores }: CalibrateResult): string;
