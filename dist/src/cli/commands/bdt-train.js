import { bdtTrain } from "../../jobs/bdt-train.js";
import { firmwareOptions, firmwareSettings } from "../bdt-options.js";
import { describeFirmware } from "../bdt-summary.js";
import { observed, print } from "../terminal.js";
import { trainingOptions, trainingSettings } from "../training-options.js";
import { describeClassifier } from "../training-summary.js";
const names = { type: "string", array: true };
export default (parser) => parser.command("train", "Train a classifier on tables of signal and background, and make verified firmware of it", (command) => command
    .options({
    signal: { ...names, demandOption: true, describe: "Tables of signal events" },
    background: { ...names, demandOption: true, describe: "Tables of background events" },
    out: { type: "string", demandOption: true, describe: "The output folder" },
    inputs: { ...names, describe: "The columns to train on", defaultDescription: "all numbers" },
    "ignore-column": { ...names, describe: "Columns that are not inputs" },
    "weight-column": {
        type: "string",
        describe: "The events' weights",
        defaultDescription: "weight, if there",
    },
    cut: { type: "number", describe: "The decision's cut on the score", defaultDescription: "0" },
    ...trainingOptions,
    ...firmwareOptions,
})
    .example("$0 bdt train --signal s.csv --background b.csv --out out/bdt", "Gradient boosting")
    .example("$0 bdt train --signal s.csv --background b.csv --out out/bdt --boost adaboost", "As TMVA does it")
    .example("$0 bdt train --signal s.csv --background b.csv --out out/bdt --max-sites 2000", "For a small FPGA"), async (argv) => {
    const { signal, background, out, inputs, ignoreColumn, weightColumn, cut } = argv;
    const columns = { inputs, ignoreColumn, weightColumn };
    const options = { ...columns, ...trainingSettings(argv), ...firmwareSettings(argv), cut };
    const trained = await observed((observer) => bdtTrain({ signal, background }, out, { ...options, observer }));
    print(`${describeClassifier(trained.results)}\n\n${describeFirmware(trained, out)}`);
});
