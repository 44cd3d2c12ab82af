import { join } from "node:path";
import type { Argv } from "yargs";
import { parseShard } from "../../array/shards.ts";
import { calibrate } from "../../jobs/calibrate.ts";
import { REPORT_FILE } from "../../support/file-names.ts";
import { calibrationSummary } from "../calibration-summary.ts";
import { calibrationOptions, calibrationSettings } from "../pulse-options.ts";
import { observed, print } from "../terminal.ts";

export default (parser: Argv) =>
  parser.command(
    "calibrate [files..]",
    "The first half of build: weights and cuts for every channel",
    (command) =>
      calibrationOptions(command)
        .option("shard", {
          type: "string",
          requiresArg: true,
          describe: "K/N: only the Kth of N shares of the channels",
        })
        .example("$0 calibrate run042.lmd --out cal", "Writes cal/calibration.json and its report")
        .example("$0 calibrate run042.lmd --shard 2/8 --out parts/2", "One of eight jobs"),
    async (argv) => {
      const shard = argv.shard === undefined ? undefined : parseShard(argv.shard);
      const options = await calibrationSettings(argv);
      print(
        calibrationSummary(
          await observed((observer) => calibrate(argv.files, argv.out, { ...options, shard, observer })),
        ),
      );
      const source = shard ? "with the folders of all shards" : argv.out;
      print(`Next: look at ${join(argv.out, REPORT_FILE)}, then run pidforge generate ${source}`);
    },
  );
