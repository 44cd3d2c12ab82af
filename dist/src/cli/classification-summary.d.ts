import type { Classification, Counts } from "../jobs/classify.ts";
/** Each species' and each other status's count and share of the whole. */
export declare function totalsTable(whole: number, { statuses, species }: Omit<Counts, "traces">, nameOf?: (species: number) => string | undefined): string;
/** Counts and rates by channel and species, then the whole input's by species and status. */
export declare function classificationSummary({ traces, statuses, species, channels }: Classification): string;
