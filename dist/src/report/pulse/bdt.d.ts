import type { PulseBdtResults } from "../../trees/contest.ts";
import { type Section, type Table } from "../content.ts";
import type { PulseResults } from "./results.ts";
/** What was learnt, and what counts as wrong. */
export declare function contestTerms({ trainedOn, judgedBy, trainingPulses }: PulseBdtResults): string;
export declare function contestTable({ bands, overall }: PulseBdtResults): Table & Required<Pick<Table, "columns">>;
/** For the verdict. */
export declare function contestText({ overall, judgedBy }: PulseBdtResults): string;
export declare function pulseBdtSection({ results, verification }: NonNullable<PulseResults["trees"]>): Section;
