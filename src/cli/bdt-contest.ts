import { contestTable, contestTerms } from "../report/pulse/bdt.ts";
import type { PulseBdtResults } from "../trees/contest.ts";
import { columns } from "./terminal.ts";

/** The trees of `build --bdt` against the linear cut, as the report has it. */
export function describeContest(results: PulseBdtResults): string {
  const table = contestTable(results);
  return `\n${contestTerms(results)}\n${columns([table.columns, ...table.rows])}`;
}
