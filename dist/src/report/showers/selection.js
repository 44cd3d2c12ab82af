// What the cascade keeps, beside the standard cuts.
import { sum } from "d3-array";
import { BACKGROUNDS, SPECIES } from "../../shower/cascade.js";
import { countsLayer, cutRule, distributionFigure, OUTPUT_AXIS, sharesLayer } from "../trees/histograms.js";
import { percent, whole } from "../wording.js";
export const SELECTIONS = ["all", "standard", "bdt"];
/** Other colours than the species'. */
export const SELECTION_STYLES = {
    all: { name: "before selection", colour: "grey" },
    standard: { name: "standard cuts", colour: 4 },
    bdt: { name: "BDT", colour: 3 },
};
export const speciesStyle = (name) => ({ name, colour: SPECIES.indexOf(name) });
const keptTable = (title, rows, caption) => ({
    kind: "table",
    title,
    caption,
    columns: ["", "Events", "Standard cuts", "BDT"],
    rows: rows.map(([name, { all, standard, bdt }]) => [
        name,
        whole(all),
        percent(standard / all),
        percent(bdt / all),
    ]),
});
export const speciesTable = ({ kept, showering, judgedOn, standard }) => keptTable("Events kept as pions", [
    ["pions", kept.pion],
    ["pions that shower", showering.kept],
    ...BACKGROUNDS.map((name) => [`${name}s`, kept[name]]),
], `On the ${judgedOn} sample; the standard cuts are "${standard}". A pion that starts no shower looks like a muon. ` +
    `At 99% rejection, the muon stage keeps ${percent(showering.efficiencyAt99.muon)} of the others, ` +
    `and the electron stage ${percent(showering.efficiencyAt99.electron)}.`);
/** Figure 16 of the calorimeter paper. */
export const hitsFigure = (title, hits) => ({
    kind: "figure",
    title,
    x: { label: "Hits (fired pads)" },
    y: { label: "Events per bin" },
    layers: SELECTIONS.map((selection) => countsLayer(hits[selection], SELECTION_STYLES[selection])),
});
/** Only the best-ranked variables: a beam is looked at for its likeness to the training samples. */
const BEAM_VARIABLES = 6;
/** Figures 10, 13, 14 and 16 of the calorimeter paper. */
export function beamSection(beam, { classifiers, distributions }) {
    const weightOf = (variable) => sum(BACKGROUNDS, (stage) => classifiers[stage].ranking.find(({ name }) => name === variable)?.importance);
    const outputs = BACKGROUNDS.map((stage, at) => ({
        kind: "figure",
        title: `Output of the ${stage} stage`,
        caption: at === 0 ? "All events of the file." : `The events that pass the ${BACKGROUNDS[at - 1]} stage.`,
        x: OUTPUT_AXIS,
        y: { label: "Events per bin", log: true },
        layers: [countsLayer(beam.outputs[stage], { colour: "grey" }), cutRule(classifiers[stage].cut)],
    }));
    const variables = beam.distributions
        .map((seen, at) => [seen, distributions[at]])
        .toSorted(([a], [b]) => weightOf(b.name) - weightOf(a.name))
        .slice(0, BEAM_VARIABLES)
        .map(([{ histograms }, trained]) => ({
        ...distributionFigure(trained),
        layers: [
            sharesLayer(histograms.all, SELECTION_STYLES.all),
            sharesLayer(histograms.bdt, SELECTION_STYLES.bdt),
            sharesLayer(trained.histograms.pion, { ...speciesStyle("pion"), name: "pion sample", dashed: true }),
        ],
    }));
    return {
        title: `Beam: ${beam.name}`,
        blocks: [...outputs, hitsFigure("Hits", beam.hits), ...variables],
    };
}
export const beamsTable = (beams) => keptTable("Beam events kept as pions", beams.map(({ name, events }) => [name, events]), "Files that took no part in the training.");
