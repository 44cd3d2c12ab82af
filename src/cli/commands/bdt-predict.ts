import type { Argv } from "yargs";
import { bdtPredict } from "../../jobs/bdt-predict.ts";
import { CSV } from "../common-options.ts";
import { observed, print } from "../terminal.ts";

export default (parser: Argv) =>
  parser.command(
    "predict <dir> <table>",
    "Score a table's rows with the float model and the core's emulator",
    (command) =>
      command
        .positional("dir", {
          type: "string",
          demandOption: true,
          describe: "A folder from bdt import or bdt train",
        })
        .positional("table", { type: "string", demandOption: true, describe: "Columns are matched by name" })
        .options({
          csv: CSV,
          decisions: { type: "boolean", describe: "Also write the core's decisions" },
          inexact: {
            type: "boolean",
            describe: "Go on where a port cannot carry a value and a leaf changes",
          },
        })
        .example("$0 bdt predict out/bdt events.csv --csv scores.csv", "Writes score_float and score_fixed"),
    async ({ dir, table, csv, decisions, inexact }) => {
      const { rows, maxError, bound, caveat } = await observed((observer) =>
        bdtPredict(dir, table, csv, { decisions, inexact, observer }),
      );
      print(
        `Wrote ${rows} rows to ${csv}. Largest error ${maxError.toPrecision(3)}; the bound is ${bound.toPrecision(3)}.`,
      );
      if (caveat) print(caveat);
    },
  );
