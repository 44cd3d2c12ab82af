import { showersSelect } from "../../jobs/showers-select.js";
import { CSV, THREADS } from "../common-options.js";
import { hits, tree } from "../shower-options.js";
import { observed, print } from "../terminal.js";
import { describeSelection } from "../selection-summary.js";
export default (parser) => parser.command("select <dir> <hits>", "Select pions with the emulated core and with the standard cuts, and give their energies", (command) => command
    .positional("dir", { type: "string", demandOption: true, describe: "A folder from showers train" })
    .positional("hits", hits)
    .options({ csv: CSV, tree, threads: THREADS })
    .example("$0 showers select out/sdhcal run.csv.gz --csv pions.csv", "A row for each event"), async (argv) => {
    const counts = await observed((observer) => showersSelect(argv.dir, argv.hits, argv.csv, { tree: argv.tree, threads: argv.threads, observer }));
    print(`${describeSelection([[argv.hits, counts]])}\n\nWrote ${argv.csv}.`);
});
