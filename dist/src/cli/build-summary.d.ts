import type { BuildResult } from "../jobs/generate.ts";
/** What `build` and `generate` end with. */
export declare function buildSummary(result: BuildResult, out: string): string;
