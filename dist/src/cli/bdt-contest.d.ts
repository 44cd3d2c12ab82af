import type { PulseBdtResults } from "../trees/contest.ts";
/** The trees of `build --bdt` against the linear cut, as the report has it. */
export declare function describeContest(results: PulseBdtResults): string;
