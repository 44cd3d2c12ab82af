import type { Argv } from "yargs";
import { drift } from "../../jobs/drift.ts";
import { CheckFailure } from "../../support/errors.ts";
import { FORCE, THREADS } from "../common-options.ts";
import { requireUnchanged, updateLines, verdictLines } from "../drift-summary.ts";
import { GAIN_OPTIONS } from "../line-options.ts";
import { readerOptions, readerSettings, TRACE_FILES } from "../reader-options.ts";
import { observed, print } from "../terminal.ts";

export default (parser: Argv) =>
  parser.command(
    "drift <dir> <files..>",
    "Tell, run by run, whether shapes, noise, baseline or gain have changed",
    (command) =>
      readerOptions(command)
        .positional("dir", { type: "string", demandOption: true, describe: "A folder with calibration.json" })
        .positional("files", TRACE_FILES)
        .options({
          ...GAIN_OPTIONS,
          update: {
            type: "boolean",
            describe: "Recalibrate the drifted channels, and write update.sh for them alone",
          },
          out: {
            type: "string",
            requiresArg: true,
            implies: "update",
            defaultDescription: "dir",
            describe: "Where the update goes",
          },
          force: { ...FORCE, implies: "update" },
          json: { type: "boolean", describe: "Print JSON" },
          threads: THREADS,
        })
        .example("$0 drift out/run42 runs/", "Exit 1 if a channel has drifted in any run")
        .example("$0 drift out/run42 run057.lmd --same-source", "Judge the gain too")
        .example("$0 drift out/run42 run057.lmd --update", "New weights for the core that is on the boards"),
    async (argv) => {
      const { update = false, out = argv.dir, force, threads, sameSource, source, lines, features } = argv;
      const options = { update, out, force, threads, sameSource, source, lines, features };
      const result = await observed((observer) =>
        drift(argv.dir, argv.files, { ...options, reader: readerSettings(argv), observer }),
      );
      const advice = result.drifted.length > 0 ? ["Next: run again with --update to recalibrate them."] : [];
      const summary = [
        ...verdictLines(result, Boolean(sameSource || source || lines)),
        ...(update ? updateLines(result, out) : advice),
      ];
      print(argv.json ? JSON.stringify(result, null, 2) : summary.join("\n"));
      requireUnchanged(result);
      if (result.unchecked.length === result.channels.length)
        throw new CheckFailure("no channel could be checked");
    },
  );
