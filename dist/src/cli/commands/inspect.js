import { describeConversion, isUnchanged } from "../../formats/conversion.js";
import { inspect } from "../../jobs/inspect.js";
import { readerOptions, readerSettings } from "../reader-options.js";
import { columns, observed, print } from "../terminal.js";
const LISTED_CHANNELS = 64;
const LISTED_LAYOUTS = 8;
function span(least, greatest) {
    const [from, to] = [least, greatest].map((value) => Number.isInteger(value) ? value : Number(value.toPrecision(6)));
    return from === to ? `${from}` : `${from} to ${to}`;
}
function channelTable({ perChannel }) {
    const rows = perChannel
        .slice(0, LISTED_CHANNELS)
        .map((each) => [
        each.channel,
        `${each.traces}`,
        span(each.minSamples, each.maxSamples),
        span(each.sampleMin, each.sampleMax),
        `${each.pileup}`,
        `${each.clipped}`,
    ]);
    const table = columns([
        ["channel", "traces", "samples each", "values", "flagged pile-up", "flagged clipped"],
        ...rows,
    ]);
    const more = perChannel.length - rows.length;
    return more > 0 ? `${table}\nand ${more} more; --json lists all` : table;
}
export default (parser) => parser.command("inspect <files..>", "Say what is in files of traces", (command) => readerOptions(command)
    .positional("files", {
    type: "string",
    array: true,
    demandOption: true,
    describe: "Files or folders",
})
    .option("json", { type: "boolean", describe: "Print JSON" })
    .example("$0 inspect run042.lmd.gz", "Format, events and channels")
    .example("$0 inspect wave0.dat --record-length 1024", "A file of bare samples"), async (argv) => {
    const result = await observed((observer) => inspect(argv.files, { ...readerSettings(argv), observer }));
    if (argv.json)
        return print(JSON.stringify(result, null, 2));
    const { format, files, events, subevents, traces, sampleSum } = result;
    const totals = {
        format,
        files,
        events,
        subevents,
        traces,
        channels: result.channels.length,
        "sum of samples": sampleSum,
    };
    print(columns(Object.entries(totals).flatMap(([name, value]) => value === undefined ? [] : [[name, `${value}`]])));
    for (const layout of result.layouts.slice(0, LISTED_LAYOUTS))
        print(`Read as: ${layout}`);
    if (traces === 0)
        return;
    print(`\n${channelTable(result)}\n`);
    if (!isUnchanged(result.conversion))
        print(`In a build, ${describeConversion(result.conversion)}`);
    print("Next: pidforge build FILES --out DIR");
});
