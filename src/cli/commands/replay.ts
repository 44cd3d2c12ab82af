import type { Argv } from "yargs";
import { replay } from "../../jobs/replay.ts";
import { totalsTable } from "../classification-summary.ts";
import { observed, print } from "../terminal.ts";

export default (parser: Argv) =>
  parser.command(
    "replay <dir> <file>",
    "Run the free-running core on continuous samples",
    (command) =>
      command
        .positional("dir", {
          type: "string",
          demandOption: true,
          describe: "A folder that build --front-end stream wrote",
        })
        .positional("file", {
          type: "string",
          demandOption: true,
          describe: "A .npy array with a row of samples for each channel of the calibration, in order",
        })
        .option("csv", {
          type: "string",
          demandOption: true,
          requiresArg: true,
          describe: "The table to write, one row per hit",
        })
        .example("$0 replay out/run42 samples.npy --csv hits.csv", "Time stamp, status, energy and species"),
    async (argv) => {
      const { samples, hits, statuses, species } = await observed((observer) =>
        replay(argv.dir, argv.file, argv.csv, { observer }),
      );
      print(totalsTable(hits, { statuses, species }));
      print(`\nWrote ${hits} hits from ${samples} samples to ${argv.csv}.`);
    },
  );
