import { monitor } from "../../jobs/monitor.js";
import { requireUnchanged, verdictLines } from "../drift-summary.js";
import { interruptible } from "../interrupt.js";
import { GAIN_OPTIONS } from "../line-options.js";
import { readerOptions, readerSettings, TRACE_FILES } from "../reader-options.js";
import { observed, print } from "../terminal.js";
export default (parser) => parser.command("monitor <dir> <sources..>", "Keep a page of every channel's rates, peaks, gain and verdicts up to date", (command) => readerOptions(command)
    .positional("dir", { type: "string", demandOption: true, describe: "An output folder of build" })
    .positional("sources", {
    ...TRACE_FILES,
    describe: "Files, folders, trans://HOST[:PORT], stream://HOST[:PORT] or -",
})
    .options({
    out: { type: "string", default: "monitor.html", requiresArg: true, describe: "The page" },
    follow: {
        type: "boolean",
        describe: "Read on as files grow, and reconnect to servers, until Ctrl-C",
    },
    against: {
        type: "string",
        requiresArg: true,
        describe: "A second output folder, to lay over the first",
    },
    ...GAIN_OPTIONS,
    tick: {
        type: "number",
        requiresArg: true,
        describe: "Nanoseconds in a tick of the time stamps, for rates in DAQ time",
    },
    refresh: {
        type: "number",
        requiresArg: true,
        defaultDescription: "5",
        describe: "Seconds from one page to the next",
    },
    json: { type: "boolean", describe: "Print JSON" },
})
    .example("$0 monitor out/run42 runs/ --follow", "Each new file of the folder is a run")
    .example("$0 monitor out/run42 stream://x86l-76 --follow --same-source", "Live, with the gain"), async (argv) => {
    const { follow, against, tick, refresh, sameSource, source, lines, features } = argv;
    const options = {
        follow,
        against,
        tick,
        refresh,
        sameSource,
        source,
        lines,
        features,
        reader: readerSettings(argv),
    };
    const result = await interruptible((signal) => observed((observer) => monitor(argv.dir, argv.sources, argv.out, { ...options, signal, observer })));
    const summary = [
        ...verdictLines(result, Boolean(sameSource || source || lines)),
        `Next: look at ${argv.out}`,
    ];
    print(argv.json ? JSON.stringify(result, null, 2) : summary.join("\n"));
    requireUnchanged(result);
});
