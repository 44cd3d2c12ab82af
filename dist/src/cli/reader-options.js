const group = "Reading traces (only where a file cannot say it):";
/** Adds the options that every command which reads traces has. */
export const readerOptions = (parser) => parser.options({
    "record-length": { type: "number", group, describe: "Samples in a trace, for files of bare samples" },
    dataset: { type: "string", group, describe: "Which traces of an HDF5 file, such as ch1/raw/waveform" },
    "lmd-skip-words": { type: "number", group, describe: "Words before a subevent's first channel block" },
});
export const readerSettings = ({ recordLength, dataset, lmdSkipWords }) => ({
    recordLength,
    dataset,
    lmdSkipWords,
});
