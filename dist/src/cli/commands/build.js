import { build } from "../../jobs/build.js";
import { buildSummary } from "../build-summary.js";
import { PACKAGING_OPTIONS } from "../packaging-options.js";
import { calibrationOptions, calibrationSettings, CORE_OPTIONS } from "../pulse-options.js";
import { observed, print } from "../terminal.js";
export default (parser) => parser.command("build [files..]", "Calibrate every channel, write the firmware, and verify it", (command) => calibrationOptions(command)
    .options({ ...CORE_OPTIONS, ...PACKAGING_OPTIONS })
    .options({
    bdt: { type: "boolean", describe: "Put boosted trees behind the core; they learn its own species" },
    "bdt-labels": {
        type: "string",
        describe: "As --bdt, but the trees learn this column of known classes",
    },
})
    .example("$0 build run042.lmd.gz --out out/run42", "Every setting comes from the data")
    .example("$0 build ambe.npy --known gamma=na22.npy --leakage gamma=1e-3", "Few gammas pass for neutrons")
    .example("$0 build pulses.csv --labels class", "Also score the result against known classes")
    .example("$0 build run043.lmd --core out/run42 --out out/run43", "New weights for a core that is on the boards"), async (argv) => {
    const options = {
        ...(await calibrationSettings(argv)),
        core: argv.core,
        name: argv.name,
        language: argv.language,
        bdt: argv.bdt,
        bdtLabels: argv.bdtLabels,
    };
    print(buildSummary(await observed((observer) => build(argv.files, argv.out, { ...options, observer })), argv.out));
});
