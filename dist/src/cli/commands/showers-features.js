import { showersFeatures } from "../../jobs/showers-features.js";
import { CSV, THREADS } from "../common-options.js";
import { geometryOptions, geometrySettings, hits, tree, variables } from "../shower-options.js";
import { observed, print } from "../terminal.js";
export default (parser) => parser.command("features <hits>", "Write each event's shower variables", (command) => command
    .positional("hits", hits)
    .options({
    csv: CSV,
    variables: variables("The paper's six, or all", "paper"),
    tree,
    threads: THREADS,
    ...geometryOptions,
})
    .example("$0 showers features run.csv.gz --csv variables.csv", "The paper's variables"), async (argv) => {
    const options = {
        ...geometrySettings(argv),
        variables: argv.variables,
        tree: argv.tree,
        threads: argv.threads,
    };
    const totals = await observed((observer) => showersFeatures(argv.hits, argv.csv, { ...options, observer }));
    print(`Wrote ${totals.events} events of ${totals.hits} hits to ${argv.csv}.`);
});
