import type { Check } from "./subject.ts";
/** One test case per check, in the form that CI servers display. */
export declare function junitReport(suite: string, checks: readonly Check[]): string;
