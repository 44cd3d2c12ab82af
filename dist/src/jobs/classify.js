import { existsSync } from "node:fs";
import { join } from "node:path";
import { readCalibration } from "../array/calibration-file.js";
import { DESIGN_FILE, openDesign } from "../firmware/folder.js";
import { readTraces } from "../formats/traces.js";
import { energyUnit } from "../kernels/front-end.js";
import { speciesPairs } from "../pulse/datapath.js";
import { writeCsv } from "../formats/csv-writer.js";
import { InputError } from "../support/errors.js";
import { CALIBRATION_FILE } from "../support/file-names.js";
import { loadPulseBdt } from "./pulse-bdt-folder.js";
import { pulseBoardsIn } from "./pulse-folder.js";
/** MeVee per count, for the channels that have a gain. A folder stripped to its firmware gives counts. */
async function gainsOf(directory) {
    if (!existsSync(join(directory, CALIBRATION_FILE)))
        return new Map();
    return new Map((await readCalibration(directory)).channels.map(({ name, settings }) => [name, settings.gain]));
}
function appendTreeAnswers(rows, trees) {
    const answers = trees.answers(rows.flatMap(({ answered }) => answered ?? [])).values();
    for (const { cells, answered } of rows) {
        const answer = answered && answers.next().value;
        cells.push(answer?.score, answer?.species);
    }
}
/** Puts every trace through floating point and through the emulated boards, and writes one row for each. */
export async function classify(directory, files, csvPath, { reader, observer } = {}) {
    const opened = await openDesign(directory);
    const withTrees = await loadPulseBdt(opened, observer);
    const boards = withTrees?.boards ?? (await pulseBoardsIn(opened, observer));
    const { channels, conversion, formats } = boards.design;
    const gains = await gainsOf(directory);
    const scales = new Map(channels.map(({ name, datapath }) => [
        name,
        datapath && (gains.get(name) ?? 1) / energyUnit(datapath.frontEnd),
    ]));
    const furtherPairs = speciesPairs(formats.species).slice(1);
    const header = ["trace", "channel", "status", "energy", "amplitude_float", "amplitude_fixed", "species"];
    for (const pair of furtherPairs)
        header.push(`amplitude_float_${pair.join("_")}`, `amplitude_fixed_${pair.join("_")}`);
    if (withTrees)
        header.push("bdt_score", "bdt_species");
    const statuses = {};
    const species = Array.from({ length: formats.species }, () => 0);
    const strangers = new Set();
    let [traces, known] = [0, 0];
    const fill = async (csv) => {
        for await (const batch of readTraces(files, { ...reader, conversion, observer, stage: "classifying" })) {
            const rows = [];
            for (const { channel, samples, flag } of batch) {
                const answer = boards.answer(channel, samples);
                if (answer)
                    known++;
                else
                    strangers.add(channel);
                const scale = scales.get(channel);
                const status = answer && scale ? (flag ?? answer.fixed.status) : "disabled";
                const ok = status === "ok" ? answer : undefined;
                const energy = answer?.fixed.energy && scale ? answer.fixed.energy * scale : undefined;
                const cells = [
                    traces++,
                    channel,
                    status,
                    energy,
                    ok?.float.amplitudes[0],
                    ok?.fixed.amplitudes[0],
                    ok?.fixed.species,
                ];
                for (let pair = 1; pair <= furtherPairs.length; pair++)
                    cells.push(ok?.float.amplitudes[pair], ok?.fixed.amplitudes[pair]);
                rows.push({ cells, answered: ok && { place: boards.channel(channel).place, ports: ok.ports } });
                statuses[status] = (statuses[status] ?? 0) + 1;
                if (ok)
                    species[ok.fixed.species]++;
            }
            if (withTrees)
                appendTreeAnswers(rows, withTrees.trees);
            for (const { cells } of rows)
                csv.row(cells);
        }
        if (strangers.size === 0)
            return;
        const [first] = strangers;
        const fault = `${directory} has no channel "${first}"${strangers.size > 1 ? `, nor ${strangers.size - 1} more in the input` : ""}`;
        if (known === 0)
            throw new InputError(`${fault}; its first channel is "${channels[0].name}"`);
        observer?.note?.(`${fault}; their traces have the status disabled`);
    };
    const own = [CALIBRATION_FILE, DESIGN_FILE, "board.gos"].map((name) => join(directory, name));
    await writeCsv(csvPath, header, fill, { inputs: [...files, ...own] });
    return { traces, statuses, species };
}
