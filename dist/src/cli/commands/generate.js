import { generate } from "../../jobs/generate.js";
import { buildSummary } from "../build-summary.js";
import { FORCE } from "../common-options.js";
import { PACKAGING_OPTIONS } from "../packaging-options.js";
import { CONFIG, configurationOf, CORE_OPTIONS, OUT } from "../pulse-options.js";
import { observed, print } from "../terminal.js";
export default (parser) => parser.command("generate <calibrations..>", "The second half of build: verified firmware from calibrations", (command) => command
    .positional("calibrations", {
    type: "string",
    array: true,
    demandOption: true,
    describe: "calibration.json files, or their folders",
})
    .options({ out: OUT, force: FORCE, config: CONFIG, ...CORE_OPTIONS, ...PACKAGING_OPTIONS })
    .example("$0 generate cal --out out/run42", "A core sized for this calibration")
    .example("$0 generate parts/* --out out/run42", "Join the shards of a job")
    .example("$0 generate cal --core out/run42 --out out/run43", "New weights, no synthesis"), async (argv) => {
    const { core, force, name, language } = argv;
    const options = { configuration: await configurationOf(argv), core, force, name, language };
    print(buildSummary(await observed((observer) => generate(argv.calibrations, argv.out, { ...options, observer })), argv.out));
});
