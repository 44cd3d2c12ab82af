import { recogniseCompassHeader, recogniseHeaderlessCompass } from "./caen/compass-bin.js";
import { recogniseCompassCsv } from "./caen/compass-csv.js";
import { bareSamplesReader, recogniseWaveDump1, recogniseWaveDump1Text } from "./caen/wavedump1.js";
import { recogniseWaveDump2, recogniseWaveDump2Text } from "./caen/wavedump2.js";
import { isText, refuseForeign } from "./foreign.js";
import { askRecordLength } from "./format.js";
import { recogniseLmd } from "./lmd/read.js";
import { recogniseNpy } from "./npy.js";
import { recogniseTraceTable } from "./table/traces.js";
/** Formats without a magic number are told by their second record's header, which can lie this far in. */
const LOOK_AHEAD_BYTES = 1 << 25;
const HDF5_MAGIC = Buffer.from("\x89HDF\r\n\x1a\n", "latin1");
/** MATLAB puts 512 bytes of its own before the HDF5 signature. */
const recogniseHdf5 = (source, options) => {
    if (![0, 512].some((at) => source.bytes.subarray(at, at + HDF5_MAGIC.length).equals(HDF5_MAGIC)))
        return undefined;
    return {
        format: "hdf5",
        hasColumns: true,
        async *read(tally) {
            const { readHdf5 } = await import("./hdf5.js");
            yield* readHdf5(source, options, tally);
        },
    };
};
const BY_MAGIC = [recogniseHdf5, recogniseNpy, recogniseLmd];
const TEXT = [recogniseCompassCsv, recogniseWaveDump2Text, recogniseWaveDump1Text];
/** The stricter tests come first: a WaveDump record's size can look like CoMPASS's header word. */
const BY_STRUCTURE = [
    recogniseWaveDump1,
    recogniseCompassHeader,
    recogniseWaveDump2,
    recogniseHeaderlessCompass,
];
/** Tells a file's format from its content. */
export async function recognise(source, options) {
    const first = (recognisers) => recognisers.reduce((found, next) => found ?? next(source, options), undefined);
    if (!(await source.fill(1)))
        throw source.error("the file is empty");
    const marked = first(BY_MAGIC);
    if (marked)
        return marked;
    refuseForeign(source);
    if (isText(source.bytes))
        return first(TEXT) ?? recogniseTraceTable(source, options);
    const binary = first(BY_STRUCTURE) ?? (await source.fill(LOOK_AHEAD_BYTES).then(() => first(BY_STRUCTURE)));
    if (binary)
        return binary;
    if (options.recordLength !== undefined)
        return bareSamplesReader(source, options.recordLength);
    throw askRecordLength(source, "not a known format (LMD, CoMPASS, WaveDump, .npy, HDF5 or a table), or damaged at its start; if it is bare samples");
}
