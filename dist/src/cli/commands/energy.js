import { energy } from "../../jobs/energy.js";
import { SCALE_COLUMNS, scaleRow } from "../../report/energy.js";
import { counted } from "../../report/wording.js";
import { CheckFailure } from "../../support/errors.js";
import { badChannelLines, limited } from "../calibration-summary.js";
import { THREADS } from "../common-options.js";
import { LINE_OPTIONS } from "../line-options.js";
import { CONFIG, configurationOf } from "../pulse-options.js";
import { readerOptions, readerSettings, TRACE_FILES } from "../reader-options.js";
import { columns, observed, print, withFlags } from "../terminal.js";
function summary({ channels, bad }) {
    const scaled = channels.filter(({ scale }) => scale);
    const missed = channels.filter(({ scale }) => !scale);
    return [
        ...(scaled.length > 0 ? limited(columns([SCALE_COLUMNS, ...scaled.map(scaleRow)]).split("\n")) : []),
        ...limited(missed.map(({ name, detail }) => `no scale for ${name}: ${withFlags(detail)}`)),
        ...badChannelLines(bad),
        `\nMeasured ${scaled.length} of ${counted(channels.length, "channel")}.`,
    ].join("\n");
}
export default (parser) => parser.command("energy <files..>", "Measure each channel's energy scale in a run with a gamma source", (command) => readerOptions(command)
    .positional("files", TRACE_FILES)
    .options({
    ...LINE_OPTIONS,
    out: {
        type: "string",
        default: "energy.yaml",
        requiresArg: true,
        describe: "The scales, as a file for --config",
    },
    report: {
        type: "string",
        requiresArg: true,
        defaultDescription: "--out, as .html",
        describe: "The page with the fits",
    },
    config: { ...CONFIG, describe: "A YAML file of settings, which --out then also holds" },
    json: { type: "boolean", describe: "Print JSON" },
    threads: THREADS,
})
    .example("$0 energy co60.lmd --source co60 --out energy.yaml", "Then: build --config energy.yaml")
    .example("$0 energy y88.lmd --lines 0.898 1.836", "Any other source"), async (argv) => {
    const { source, lines, features, report, threads } = argv;
    const options = {
        source,
        lines,
        features,
        report,
        threads,
        configuration: await configurationOf(argv),
    };
    const result = await observed((observer) => energy(argv.files, argv.out, { ...options, reader: readerSettings(argv), observer }));
    print(argv.json ? JSON.stringify(result, null, 2) : summary(result));
    if (!result.channels.some(({ scale }) => scale))
        throw new CheckFailure(`no channel got a scale, so ${argv.out} was not written; ${result.report} shows the spectra`);
    if (!argv.json)
        print(`Next: look at ${result.report}, then run pidforge build with --config ${argv.out}`);
});
