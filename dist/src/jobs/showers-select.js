import { join } from "node:path";
import { openFolder } from "../firmware/folder.js";
import { BACKGROUNDS } from "../shower/cascade.js";
import { readShowers } from "../shower/read.js";
import { applySelection, parseSelection, SELECTION_FILE } from "../shower/selection.js";
import { writeCsv } from "../formats/csv-writer.js";
import { InputError } from "../support/errors.js";
import { hasHeader } from "../support/output-file.js";
import { splitsOf, treesOf } from "../trees/ensemble.js";
import { loadBdt } from "./bdt-predict.js";
import { coreScorer } from "./bdt-scorer.js";
const HEADER = ["event", "score_muon", "score_electron", "pion", "pion_standard", "energy_gev"];
const BATCH_EVENTS = 1024;
async function loadSelection(dir, observer) {
    const folder = await openFolder(dir);
    if (!folder.names.includes(SELECTION_FILE)) {
        throw new InputError(`${dir} has no ${SELECTION_FILE}: give a folder that showers train wrote`);
    }
    const path = join(dir, SELECTION_FILE);
    const selection = parseSelection(await folder.read(SELECTION_FILE), path);
    const scorer = await loadBdt(dir, observer);
    const { inputs, outputs } = scorer.design.model;
    const used = new Set(treesOf(scorer.design.model)
        .flatMap(splitsOf)
        .map(({ input }) => inputs[input]));
    for (const name of selection.variables)
        used.delete(name);
    if (used.size > 0 || outputs.length !== BACKGROUNDS.length)
        throw new InputError(`${path} belongs to another core`);
    return { selection, core: coreScorer(scorer, selection.variables) };
}
/** Selects pions among a file's events with the emulated core and with the standard cuts, and counts them. */
export async function showersSelect(dir, file, output, options = {}) {
    const { selection, core } = await loadSelection(dir, options.observer);
    if (!selection.energyFormula)
        options.observer?.note?.(`${dir} has no energy formula, so energy_gev is empty`);
    const counts = { all: 0, standard: 0, bdt: 0 };
    const fill = async (csv) => {
        const showers = [];
        const numbers = [];
        const flush = () => {
            applySelection(selection, core, showers).forEach(({ scores, bdt, standard, reconstructed }, k) => {
                csv.row([numbers[k], scores.muon, scores.electron, +bdt, +standard, reconstructed]);
                counts.all++;
                counts.standard += +standard;
                counts.bdt += +bdt;
            });
            showers.length = numbers.length = 0;
        };
        const add = (shower, number) => {
            if (showers.length === BATCH_EVENTS)
                flush();
            showers.push(shower);
            numbers.push(number);
        };
        await readShowers(file, selection.geometry, add, options);
        flush();
    };
    await writeCsv(output, HEADER, fill, { inputs: [file], replaces: hasHeader(HEADER) });
    return counts;
}
