import { percentOf } from "../report/wording.js";
import { columns } from "./terminal.js";
export function describeSelection(samples) {
    const rows = samples.map(([name, { all, standard, bdt }]) => [
        name,
        `${all}`,
        ...[bdt, standard].map((kept) => `${kept} (${percentOf(kept, all)})`),
    ]);
    return columns([["", "events", "kept by the BDTs", "by the standard cuts"], ...rows]);
}
