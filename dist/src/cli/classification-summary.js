import { sum } from "d3-array";
import { columns } from "./terminal.js";
const speciesLabel = (species, name) => name === undefined || name === `${species}` ? `species ${species}` : `species ${species} (${name})`;
const rate = (count, seconds) => seconds === undefined ? "" : `${Number((count / seconds).toPrecision(3))} Hz`;
function channelRows({ channel, names, traces, species, seconds }) {
    const counts = species.map((count, k) => [speciesLabel(k, names[k]), count]);
    counts.push(["no answer", traces - sum(species)]);
    return counts.map(([what, count], k) => [k === 0 ? channel : "", what, `${count}`, rate(count, seconds)]);
}
/** Each species' and each other status's count and share of the whole. */
export function totalsTable(whole, { statuses, species }, nameOf = () => undefined) {
    const totals = [
        ...species.map((count, k) => [speciesLabel(k, nameOf(k)), count]),
        ...Object.entries(statuses).filter(([status]) => status !== "ok"),
    ];
    return columns(totals.map(([name, count]) => [name, `${count}`, `${((100 * count) / (whole || 1)).toFixed(1)}%`]));
}
/** Counts and rates by channel and species, then the whole input's by species and status. */
export function classificationSummary({ traces, statuses, species, channels }) {
    if (traces === 0)
        return "No trace came.";
    const sharedName = (k) => {
        const [name, ...others] = new Set(channels.flatMap(({ names }) => names[k] ?? []));
        return others.length === 0 ? name : undefined;
    };
    const hasRates = channels.some(({ seconds }) => seconds !== undefined);
    return [
        columns([["channel", "answer", "traces", hasRates ? "rate" : ""], ...channels.flatMap(channelRows)]),
        ...(hasRates ? [] : ["Rates need time stamps, and --tick unless the format fixes their unit."]),
        "",
        totalsTable(traces, { statuses, species }, sharedName),
    ].join("\n");
}
