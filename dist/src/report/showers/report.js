import { BACKGROUNDS } from "../../shower/cascade.js";
import { fileNames, renderPage } from "../page.js";
import { classifierBlocks, trainingCautions } from "../trees/classifier.js";
import { firmwareSection, firmwareText } from "../trees/firmware.js";
import { distributionBlocks } from "../trees/histograms.js";
import { percent, rounded } from "../wording.js";
import { energyBlocks, keptFigure } from "./energy.js";
import { beamSection, beamsTable, hitsFigure, speciesStyle, speciesTable } from "./selection.js";
function verdictOf({ kept, classifiers, judgedOn }, firmware) {
    const shares = (selection) => {
        const [pions, muons, electrons] = [kept.pion, kept.muon, kept.electron].map((events) => percent(events[selection] / events.all));
        return `${pions} of pions, ${muons} of muons and ${electrons} of electrons`;
    };
    const cautions = trainingCautions(Object.values(classifiers));
    return {
        grade: !firmware.verification.passed ? "bad" : cautions.length > 0 ? "warning" : "good",
        headline: `Keeps ${shares("bdt")}`,
        details: [
            `These are the fixed-point cascade's figures on the ${judgedOn} sample. The standard cuts keep ${shares("standard")}.`,
            ...cautions,
            firmwareText(firmware),
        ],
    };
}
function selectionSection(results) {
    const { energies, beams } = results;
    // The standard cuts lose most at the lowest energy.
    const byEnergy = energies
        .slice(0, 1)
        .flatMap(({ beam, hits }) => [
        keptFigure(energies),
        hitsFigure(`Hits of ${rounded(beam)} GeV pions`, hits),
    ]);
    return {
        title: "Selection",
        blocks: [speciesTable(results), ...byEnergy, ...(beams.length > 0 ? [beamsTable(beams)] : [])],
    };
}
/** The text of `report.html` for the calorimeter's cascade. `files` hold the hits that it was trained on. */
export function showerReport(results, firmware, files) {
    return renderPage({
        title: "Pion selection",
        subject: fileNames(files),
        verdict: verdictOf(results, firmware),
        sections: [
            selectionSection(results),
            ...BACKGROUNDS.map((stage) => ({
                title: `Pions against ${stage}s`,
                blocks: classifierBlocks(results.classifiers[stage], {
                    signal: speciesStyle("pion"),
                    background: speciesStyle(stage),
                }),
            })),
            ...(results.energies.length > 0 ? [{ title: "Energy", blocks: energyBlocks(results) }] : []),
            ...results.beams.map((beam) => beamSection(beam, results)),
            { title: "Variables", blocks: distributionBlocks(results.distributions) },
            firmwareSection(firmware),
        ],
    });
}
