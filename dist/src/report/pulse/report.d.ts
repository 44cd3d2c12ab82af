import type { PulseResults } from "./results.ts";
/** The text of `report.html` for a calibration, and for the core made from it. */
export declare function pulseReport(results: PulseResults): string;
