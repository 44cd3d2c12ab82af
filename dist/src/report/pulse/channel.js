// One channel's part of the report. The browser runs this for the channel that is open, so it may not need Node.
import { ifPresent } from "../content.js";
import { errorFigure } from "../numerics.js";
import { counted } from "../wording.js";
import { bandTables, labelsTable, methodsTable, settingsTable, statusTable } from "./channel-tables.js";
import { amplitudeFigures, distanceFigure, histogramFigure } from "./separation-figures.js";
import { prototypeFigures, pulsesFigure, weightsFigure } from "./shape-figures.js";
export function channelBlocks({ channel, place, error, score }) {
    if (channel.status === "refused") {
        return [
            { kind: "warning", text: `Refused (${channel.reason}): ${channel.detail}` },
            {
                kind: "text",
                text: `It has ${counted(channel.traces, "trace")}. It gets no weights, and the board gives it no species.`,
            },
        ];
    }
    const { method, comparison } = channel;
    const own = comparison.filter((entry) => entry.method === method);
    const others = comparison.filter((entry) => entry.method !== method);
    return [
        ...channel.warnings.map((text) => ({ kind: "warning", text })),
        distanceFigure(channel),
        ...own.map((entry) => histogramFigure(entry, true)),
        ...amplitudeFigures(channel),
        ...bandTables(channel),
        pulsesFigure(channel),
        ...prototypeFigures(channel),
        ...others.map((entry) => histogramFigure(entry, false)),
        weightsFigure(channel),
        settingsTable(channel, place),
        methodsTable(channel),
        statusTable(channel),
        ...ifPresent(error, (known) => errorFigure(known, known.tolerance, "amplitude")),
        ...ifPresent(score, (known) => labelsTable(known, channel.species)),
    ];
}
