import { FRACTION_UNIT } from "../../kernels/constants.js";
import { ifPresent } from "../content.js";
import { checksTable, toleranceRule, wordLengthFigure } from "../numerics.js";
import { fileNames, renderPage } from "../page.js";
import { counted } from "../wording.js";
import { pulseBdtSection } from "./bdt.js";
import { channelMap, verdictOf, worstFirst } from "./overview.js";
/** More full-sized markers would cover each other. */
const MOST_MARKERS = 64;
/** The drift reference is large, and no figure shows it. */
function shown(stored) {
    const { drift: _drift, ...channel } = stored;
    return { ...channel, fraction: channel.frontEnd.fraction / FRACTION_UNIT };
}
function viewsOf({ calibration, places, firmware, scores }) {
    return calibration.channels.map((stored) => {
        const { name } = stored;
        const error = firmware?.errors.get(name);
        return {
            channel: stored.status === "calibrated" ? shown(stored) : stored,
            place: places?.get(name) ?? stored.place,
            error: firmware &&
                error && { bound: error.bound, maxError: error.maxError, tolerance: firmware.tolerance },
            score: scores?.get(name),
        };
    });
}
function errorsFigure({ errors, tolerance }) {
    const falling = [...errors.values()].toSorted((a, b) => b.bound - a.bound);
    const points = {
        kind: falling.length > MOST_MARKERS ? "cloud" : "markers",
        x: falling.map((_, rank) => rank + 1),
    };
    return {
        kind: "figure",
        title: "Quantization error of every channel",
        caption: "Floating point against the emulator loaded from board.gos.",
        x: { label: "Channels, by falling bound", whole: true },
        y: { label: "|fixed − float| (amplitude units)", log: true },
        layers: [
            { ...points, y: falling.map(({ maxError }) => maxError ?? NaN), name: "largest measured", colour: 0 },
            { ...points, y: falling.map(({ bound }) => bound), name: "proven bound", colour: 1 },
            toleranceRule(tolerance),
        ],
    };
}
function firmwareSection(firmware) {
    const { errors, wordLengths, tolerance, verification } = firmware;
    const caption = "The proven bound as one word's length varies. The marker is the length in the core, which leaves room for a later calibration.";
    return {
        title: "Firmware",
        blocks: [
            ...(errors.size > 1 ? [errorsFigure(firmware)] : []),
            { ...wordLengthFigure(wordLengths, tolerance, "amplitude"), caption },
            checksTable(verification),
        ],
    };
}
/** The text of `report.html` for a calibration, and for the core made from it. */
export function pulseReport(results) {
    const { files = [], firmware, trees } = results;
    const channels = worstFirst(viewsOf(results));
    return renderPage({
        title: "Pulse-shape calibration",
        subject: files.length > 0 ? fileNames(files) : counted(channels.length, "channel"),
        verdict: verdictOf(channels, results),
        map: channels.length > 0 ? channelMap(channels) : undefined,
        channels,
        sections: [...ifPresent(trees, pulseBdtSection), ...ifPresent(firmware, firmwareSection)],
    });
}
