// The pulse core behind the interface of all cores.
import { groups, rollup } from "d3-array";
import { PulseEmulator } from "../../../emulator/pulse/core.js";
import { traceOf } from "../../../emulator/pulse/intake.js";
import { runStages } from "../../../emulator/pulse/top.js";
import { wordAt } from "../../firmware/register-map.js";
import { readTraces } from "../../formats/traces.js";
import { pulseCModel } from "./c-model.js";
import { pulseReference } from "./claims.js";
import { portsOf, pulseCore, resultOf, sendTrace } from "./core.js";
import { pulseLuts } from "./cost.js";
import { pulseConfiguration, sourcesOf } from "./design.js";
import { REVISION } from "./formats.js";
import { counterFor, countersOf } from "./registers.js";
import { amplitudesFromSums } from "./shared-sums.js";
import { parsePulseDesign } from "./stored.js";
import { cornerTraces, longestTrace, simulatedTraces, traceBudget } from "./vectors/choose.js";
import { readingFor, recordedTraces } from "./vectors/recorded.js";
import { proxySources, pulseSources } from "./vhdl.js";
const EFFORT_PER_SAMPLE = 3;
const PLAIN_SAMPLES = 6_000_000;
function countersAfter(results, formats) {
    return groups(results, ([input]) => input).flatMap(([input, own]) => {
        const counts = rollup(own, ({ length }) => length, (ports) => counterFor(resultOf(ports, formats), formats));
        return countersOf(formats, input).map((offset, counter) => ({ offset, value: counts.get(counter) ?? 0 }));
    });
}
function stageDump({ input, samples }, writes, formats) {
    const registers = new PulseEmulator(formats, writes).registers(input);
    if (!registers)
        return ["filter: disabled"];
    const trace = traceOf(samples, registers);
    if (typeof trace === "string")
        return [`trigger: ${trace}`];
    const { taken, stored, timed, weighed, result } = runStages(trace, registers, formats);
    const { upright, ...intake } = taken;
    const stages = {
        intake: { samples: upright.length, ...intake },
        filter: { status: stored.status, peak: stored.peak },
        timing: timed,
        ...(weighed && { window: weighed }),
        decision: result,
    };
    return Object.entries(stages).map(([stage, values]) => `${stage}: ${Object.entries(values)
        .map((pair) => pair.join(" "))
        .join(", ")}`);
}
function runKernel(emulator, vector) {
    const result = emulator.run(vector.input, vector.samples);
    vector.fromSums = amplitudesFromSums(result, vector.datapath);
    return result;
}
function implement(design) {
    const { formats } = design;
    const core = pulseCore(formats);
    const isCurrent = formats.revision === REVISION;
    const sources = sourcesOf(design);
    const emulated = (run) => (writes) => {
        const emulator = new PulseEmulator(formats, writes);
        return {
            run: (vectors) => vectors.map((vector) => portsOf(vector.input, run(emulator, vector), formats)),
        };
    };
    return {
        core,
        configuration: pulseConfiguration(design),
        sources: () => (isCurrent ? pulseSources(formats) : undefined),
        estimatedLuts: () => pulseLuts(formats),
        proxy: isCurrent ? () => proxySources(formats) : undefined,
        model: emulated((emulator, { input, samples }) => emulator.runPlain(input, samples)),
        fast: emulated(runKernel),
        plainInputs: Math.ceil(PLAIN_SAMPLES / longestTrace(sources)),
        cModel: pulseCModel(formats, core.map),
        ...pulseReference(design),
        corners: (observer) => cornerTraces(sources, formats, observer),
        recorded: (files, reader, observer) => recordedTraces(design, readTraces(files, { ...reader, ...readingFor(design, true), observer, stage: "verifying" }), observer),
        keep: (vector) => ({ ...vector, samples: vector.samples.slice(), unrounded: undefined }),
        describe: ({ channel, label }) => `channel ${JSON.stringify(channel)}, trace ${label}`,
        budget: (request) => traceBudget(sources, request),
        effort: EFFORT_PER_SAMPLE * longestTrace(sources),
        simulated: (request, seed) => simulatedTraces(sources, formats, request, seed),
        send: (stimulus, vectors) => vectors.forEach(({ input, samples }) => sendTrace(stimulus, input, samples)),
        gaps: 0.05,
        writesFor(writes, vectors) {
            const inputs = new Set(vectors.map(({ input }) => input));
            return writes.filter(({ offset }) => inputs.has(wordAt(core.map, offset).instance));
        },
        counters: (results) => countersAfter(results, formats),
        stages: (vector, writes) => stageDump(vector, writes, formats),
    };
}
export const pulseKind = {
    name: "pulse",
    store: (design) => design,
    parse: parsePulseDesign,
    implement,
};
