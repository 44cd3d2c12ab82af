import type { Argv } from "yargs";
import { bdtImport } from "../../jobs/bdt-import.ts";
import { reductionText } from "../../report/trees/reduction.ts";
import { InputError } from "../../support/errors.ts";
import { firmwareOptions, firmwareSettings } from "../bdt-options.ts";
import { describeFirmware } from "../bdt-summary.ts";
import { observed, print } from "../terminal.ts";

function parseMarker(text: string): number {
  const marker = Number(text.replace(/inf(inity)?$/i, "Infinity"));
  if (Number.isNaN(marker) && !/^nan$/i.test(text))
    throw new InputError(`--missing needs a number or nan, not "${text}"`);
  return marker;
}

export default (parser: Argv) =>
  parser.command(
    "import <model>",
    "Turn a TMVA, XGBoost, LightGBM or ONNX model into verified firmware",
    (command) =>
      command
        .positional("model", {
          type: "string",
          demandOption: true,
          describe: "The saved model, or a tree core's folder",
        })
        .options({
          sample: {
            type: "string",
            demandOption: true,
            describe: "A table of events; gives the inputs' types",
          },
          out: { type: "string", demandOption: true, describe: "The output folder" },
          cut: {
            type: "number",
            array: true,
            describe: "The decision's cut on the score, or one for each output",
          },
          inputs: {
            type: "string",
            array: true,
            describe: "Column names for the model's inputs, in its order",
          },
          "all-trees": { type: "boolean", describe: "XGBoost: keep the trees after the best iteration" },
          "category-codes": { type: "boolean", describe: "The tables hold pandas' category codes" },
          missing: {
            type: "string",
            coerce: parseMarker,
            describe: "A number that means missing, as XGBoost was told; nan for none",
          },
          "max-sites": {
            type: "number",
            describe: "Reduce the model until its logic core fits this many sites",
          },
          ...firmwareOptions,
        })
        .example("$0 bdt import model.json --sample events.csv --out out/bdt", "Unrolled logic")
        .example(
          "$0 bdt import model.json --sample events.csv --out out/bdt --max-sites 1500 --clock 120",
          "To a budget",
        )
        .example(
          "$0 bdt import model.json --sample events.csv --out out/v1 --core table",
          "A reloadable core",
        )
        .example(
          "$0 bdt import new.json --sample events.csv --out out/v2 --core out/v1",
          "New tables for it",
        ),
    async (argv) => {
      const { sample, out, inputs, allTrees, categoryCodes, missing, cut, maxSites } = argv;
      const options = {
        ...firmwareSettings(argv),
        sample,
        inputs,
        allTrees,
        categoryCodes,
        missing,
        cut,
        maxSites,
      };
      const imported = await observed((observer) => bdtImport(argv.model, out, { ...options, observer }));
      if (imported.reduction) print(`${reductionText(imported.reduction)}\n`);
      print(describeFirmware(imported, out));
    },
  );
