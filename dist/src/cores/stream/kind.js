// The free-running core behind the interface of all cores. A hit's result is the pulse core's on a record of it, so
// that core's models, float reference and corner cases serve here too.
import { max } from "d3-array";
import { pulseCModel } from "../pulse/c-model.js";
import { sourcesOf } from "../pulse/design.js";
import { pulseKind } from "../pulse/kind.js";
import { longestTrace, simulatedTraces } from "../pulse/vectors/choose.js";
import { streamCore } from "./core.js";
import { streamLuts } from "./cost.js";
import { parseStreamDesign, streamConfiguration } from "./design.js";
import { unpackerFiles } from "./record-unpacker.js";
import { asPulseWrites, asStreamWrites } from "./registers.js";
import { restBefore, streamScript } from "./script.js";
import { streamSources } from "./vhdl.js";
/** What each simulator gets through in about a minute: samples over all channels, and channels to load. */
const BUDGETS = {
    netlist: { samples: 8000, channels: 1 },
    ghdl: { samples: 80_000, channels: 4 },
    verilator: { samples: 10_000_000, channels: 64 },
};
const LEAST_RECORDS = 8;
/** Of one channel. */
const EFFORT_PER_SAMPLE = 4;
function implement(design) {
    const { formats } = design;
    const pulse = pulseKind.implement(design);
    const core = streamCore(design);
    const sources = sourcesOf(design).filter(({ datapath }) => datapath);
    const samplesPerRecord = longestTrace(sources) + max(sources, ({ datapath }) => restBefore(datapath));
    const budget = ({ simulator, vectors }) => vectors ?? Math.max(LEAST_RECORDS, Math.ceil(BUDGETS[simulator].samples / samplesPerRecord));
    const moved = (vector) => vector.changes ? { ...vector, changes: asStreamWrites(formats, vector.changes) } : vector;
    const loaded = (way) => (writes) => pulse[way](asPulseWrites(formats, writes));
    /** Neighbouring channels, so that they share a board. The first has the ties. */
    function simulated(request, seed) {
        const count = Math.min(BUDGETS[request.simulator].channels, Math.ceil(budget(request) / LEAST_RECORDS));
        const chosen = sources.slice(0, count);
        const vectors = Math.ceil(budget(request) / chosen.length);
        return chosen.flatMap((source, k) => simulatedTraces([source], formats, { ...request, vectors }, seed + k * vectors)
            .filter(({ changes }) => k === 0 || !changes)
            .map(moved));
    }
    return {
        ...pulse,
        core,
        configuration: streamConfiguration(design),
        sources: () => streamSources(design),
        contents: () => unpackerFiles(core.map, formats),
        estimatedLuts: () => streamLuts(design),
        proxy: undefined,
        model: loaded("model"),
        fast: loaded("fast"),
        resultPorts: pulse.core.outputs,
        cModel: pulseCModel(formats, core.map),
        *corners(observer) {
            for (const batch of pulse.corners(observer))
                yield batch.map(moved);
        },
        budget,
        effort: EFFORT_PER_SAMPLE * samplesPerRecord,
        simulated,
        script: (stimulus, boards, vectors) => streamScript(design, stimulus, boards, vectors),
    };
}
export const streamKind = {
    name: "stream",
    store: (design) => design,
    parse: parseStreamDesign,
    implement,
};
