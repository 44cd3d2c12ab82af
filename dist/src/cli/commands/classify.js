import { isLiveSource } from "../../formats/live.js";
import { classify } from "../../jobs/classify.js";
import { STDOUT } from "../../support/output-file.js";
import { classificationSummary } from "../classification-summary.js";
import { THREADS } from "../common-options.js";
import { readerOptions, readerSettings, TRACE_FILES } from "../reader-options.js";
import { interruptible } from "../interrupt.js";
import { observed, print } from "../terminal.js";
export default (parser) => parser.command("classify <dir> <files..>", "Give each trace the species that the board would", (command) => readerOptions(command)
    .positional("dir", {
    type: "string",
    demandOption: true,
    describe: "A folder that build or generate wrote",
})
    .positional("files", {
    ...TRACE_FILES,
    describe: "Files, folders, trans://HOST[:PORT], stream://HOST[:PORT], or - for the standard input",
})
    .options({
    csv: {
        type: "string",
        requiresArg: true,
        describe: "The table to write, one row per trace; - for the standard output",
    },
    parquet: { type: "string", requiresArg: true, describe: "The same table as Parquet" },
    follow: {
        type: "boolean",
        describe: "Read on as files grow, and reconnect to servers, until Ctrl-C",
    },
    tick: { type: "number", describe: "Nanoseconds in a tick of the time stamps, for the rates" },
    json: { type: "boolean", describe: "Print the counts as JSON" },
    threads: THREADS,
})
    .example("$0 classify out/run42 run043.lmd.gz --csv answers.csv", "Status, energy, amplitudes and species")
    .example("$0 classify out/run42 stream://daq1 --parquet hits.parquet", "Live from MBS, until Ctrl-C"), async (argv) => {
    const { dir, files, follow, tick, threads } = argv;
    const [csv, parquet] = [argv.csv, argv.parquet].map((path) => (path === "-" ? STDOUT : path));
    const options = { reader: readerSettings(argv), follow, tick, threads };
    const job = (signal) => observed((observer) => classify(dir, files, { csv, parquet }, { ...options, signal, observer }));
    // Half of a file's table must not take the place of a whole one, so only a live run ends this way.
    const result = await (follow || files.some(isLiveSource) ? interruptible(job) : job());
    const tables = [csv, parquet].filter((path) => path !== undefined);
    const summary = argv.json
        ? JSON.stringify(result, null, 2)
        : `${classificationSummary(result)}\n\nWrote ${result.traces} rows to ${tables.join(" and ")}.`;
    if (tables.includes(STDOUT))
        process.stderr.write(`${summary}\n`);
    else
        print(summary);
});
