export const TRACE_FILES = {
    type: "string",
    array: true,
    demandOption: true,
    describe: "Files or folders of traces",
};
const group = "Reading traces (only where a file cannot say it):";
/** Adds the options that every command which reads traces has. */
export const readerOptions = (parser) => parser.options({
    "record-length": { type: "number", group, describe: "Samples in a trace, for files of bare samples" },
    dataset: { type: "string", group, describe: "Which array, branch or column holds the traces" },
    "traces-in": { choices: ["rows", "columns"], group, describe: "How a table holds its traces" },
    channel: { type: "string", group, describe: "The name for the input's one channel" },
    subevents: { type: "string", group, describe: "The LMD subevents to read, such as procid=2,control=9" },
    "lmd-skip-words": { type: "number", group, describe: "Words before a subevent's first channel block" },
});
export function readerSettings(argv) {
    const { recordLength, dataset, tracesIn, channel, subevents, lmdSkipWords } = argv;
    return { recordLength, dataset, tracesIn, channel, subevents, lmdSkipWords };
}
