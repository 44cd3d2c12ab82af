import { choosePackaging } from "../firmware/packaging.js";
import { trainingReport } from "../report/trees/training-report.js";
import { InputError } from "../support/errors.js";
import { REPORT_FILE } from "../support/file-names.js";
import { checkOutputFolder, writeOutputFolder } from "../support/output.js";
import { tmvaXml } from "../trees/export-tmva.js";
import { boostSettings } from "../trees/train/boost.js";
import { checkCutRequest, judgeClassifier, trainClassifier, } from "../trees/train/classifier.js";
import { distributionsOf } from "../trees/train/distributions.js";
import { CLASSES, countOf, joinedColumns, setAside } from "../trees/train/events.js";
import { bdtFirmware } from "./bdt-firmware.js";
import { BdtScorer, coreScorer } from "./bdt-scorer.js";
import { checkClassesDiffer, hasTestSample, RESULTS_FILE, resultsJson, siteBudget, } from "./trained-core.js";
import { readTrainingTables } from "./training-tables.js";
const MODEL_FILE = "model.xml";
function splitEvents(all, tables, tested) {
    const [training, test] = tested ? setAside(all, 1, 2) : [all];
    for (const name of CLASSES) {
        for (const [sample, events] of Object.entries({ training: training[name], test: test?.[name] })) {
            if (!events || (events.weights?.reduce((sum, weight) => sum + weight, 0) ?? countOf(events)) > 0)
                continue;
            const cause = countOf(events) === 0 ? "has no event" : "has no weight";
            throw new InputError(`${tables[name].join(", ")}: the ${name}'s ${sample} sample ${cause}; both classes are needed`);
        }
    }
    return { training, test };
}
/** From tables of signal and background events to a trained model and a folder of verified firmware. */
export async function bdtTrain(tables, out, options = {}) {
    const { observer, force } = options;
    const { signal, background } = tables;
    const inputs = [...signal, ...background];
    const folder = { job: "bdt train", force, inputs };
    const tested = hasTestSample(options);
    boostSettings(options);
    checkCutRequest(options);
    choosePackaging(options);
    checkClassesDiffer({ signal, background });
    checkOutputFolder(out, [MODEL_FILE, RESULTS_FILE], folder);
    const all = await readTrainingTables(tables, options);
    const samples = splitEvents(all, tables, tested);
    const sample = joinedColumns([all.signal, all.background]);
    const budget = siteBudget(options, all.inputs, sample);
    const classifier = trainClassifier(samples.training, { ...options, budget }, observer);
    // The test events alone may have missing values.
    const acceptsMissing = sample.some((values) => values.includes(NaN));
    if (acceptsMissing)
        observer?.note?.(`the core takes missing values, but TMVA answers -999 to them with ${MODEL_FILE}`);
    const ensemble = { ...classifier.ensemble, acceptsMissing };
    const firmware = await bdtFirmware(ensemble, sample, { ...options, cut: [classifier.cut] }, observer);
    const score = coreScorer(new BdtScorer(firmware.design), all.inputs);
    const results = {
        ...judgeClassifier(classifier, samples, (columns) => score(columns).fixed[0]),
        distributions: distributionsOf(all.inputs, { signal: all.signal, background: all.background }),
    };
    const { files } = firmware;
    files.set(MODEL_FILE, tmvaXml(classifier.model));
    files.set(RESULTS_FILE, resultsJson("pidforge-training", results));
    files.set(REPORT_FILE, trainingReport(results, firmware, inputs));
    await writeOutputFolder(out, files, folder);
    return { ...firmware, results };
}
