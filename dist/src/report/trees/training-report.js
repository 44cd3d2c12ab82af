import { fileNames, renderPage } from "../page.js";
import { percent } from "../wording.js";
import { classifierBlocks, judged, trainingCautions } from "./classifier.js";
import { firmwareSection, firmwareText } from "./firmware.js";
import { distributionBlocks } from "./histograms.js";
const CLASSES = {
    signal: { name: "signal", colour: 0 },
    background: { name: "background", colour: 1 },
};
const MOST_VARIABLES = 36;
/** The text of `report.html` for a trained classifier. `files` are the tables that it was trained on. */
export function trainingReport(results, firmware, files) {
    const [{ atCut, areaUnderRoc }, sample] = judged(results);
    const cautions = trainingCautions([results]);
    const ranks = new Map(results.ranking.map(({ name }, rank) => [name, rank]));
    const shown = results.distributions
        .toSorted((a, b) => ranks.get(a.name) - ranks.get(b.name))
        .slice(0, MOST_VARIABLES);
    return renderPage({
        title: "Boosted-tree classifier",
        subject: fileNames(files),
        verdict: {
            grade: !firmware.verification.passed ? "bad" : cautions.length > 0 ? "warning" : "good",
            headline: `Keeps ${percent(atCut.efficiency)} of the signal and rejects ${percent(atCut.rejection)} of the background`,
            details: [
                `These are the fixed-point core's figures on the ${sample} sample. The area under the ROC curve is ${areaUnderRoc.toFixed(4)}.`,
                ...cautions,
                firmwareText(firmware),
            ],
        },
        sections: [
            { title: "Classifier", blocks: classifierBlocks(results, CLASSES) },
            {
                title: shown.length < results.distributions.length
                    ? `The ${shown.length} best variables`
                    : "Variables, best first",
                blocks: distributionBlocks(shown),
            },
            firmwareSection(firmware),
        ],
    });
}
