import type { Argv } from "yargs";
import { generate } from "../../jobs/generate.ts";
import { buildSummary } from "../build-summary.ts";
import { FORCE } from "../common-options.ts";
import { PACKAGING_OPTIONS } from "../packaging-options.ts";
import { CONFIG, configurationOf, CORE_OPTIONS, OUT } from "../pulse-options.ts";
import { observed, print } from "../terminal.ts";

export default (parser: Argv) =>
  parser.command(
    "generate <calibrations..>",
    "The second half of build: verified firmware from calibrations",
    (command) =>
      command
        .positional("calibrations", {
          type: "string",
          array: true,
          demandOption: true,
          describe: "calibration.json files, or their folders",
        })
        .options({ out: OUT, force: FORCE, config: CONFIG, ...CORE_OPTIONS, ...PACKAGING_OPTIONS })
        .example("$0 generate cal --out out/run42", "A core sized for this calibration")
        .example("$0 generate parts/* --out out/run42", "Join the shards of a job")
        .example("$0 generate cal --core out/run42 --out out/run43", "New weights, no synthesis"),
    async (argv) => {
      const { core, force, name, language } = argv;
      const options = { configuration: await configurationOf(argv), core, force, name, language };
      print(
        buildSummary(
          await observed((observer) => generate(argv.calibrations, argv.out, { ...options, observer })),
          argv.out,
        ),
      );
    },
  );
