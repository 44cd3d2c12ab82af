import { contestTable, contestTerms } from "../report/pulse/bdt.js";
import { columns } from "./terminal.js";
/** The trees of `build --bdt` against the linear cut, as the report has it. */
export function describeContest(results) {
    const table = contestTable(results);
    return `\n${contestTerms(results)}\n${columns([table.columns, ...table.rows])}`;
}
