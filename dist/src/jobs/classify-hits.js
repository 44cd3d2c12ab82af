// Traces to identified hits, through the emulated boards of a built folder.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Trigger } from "../../emulator/pulse/trigger.js";
import { readCalibration } from "../array/calibration-file.js";
import { onBoards } from "../cores/boards.js";
import { linkedValues } from "../cores/chain.js";
import { treeInputs } from "../cores/pulse-trees/inputs.js";
import { pulseTreesKind } from "../cores/pulse-trees/kind.js";
import { answerOf, PulseBoards } from "../cores/pulse/boards.js";
import { portsOf } from "../cores/pulse/core.js";
import { reportedResult } from "../cores/pulse/reported.js";
import { energyUnit } from "../cores/pulse/settings.js";
import { readingFor, reportUnknown } from "../cores/pulse/vectors/recorded.js";
import { fixedScores } from "../cores/trees/design.js";
import { isLiveSource } from "../formats/live.js";
import { readTraces } from "../formats/traces.js";
import { ENERGY_SAMPLES, FRACTION_UNIT } from "../kernels/constants.js";
import { frontEndKernel } from "../kernels/front-end.js";
import { energyScaleOf } from "../pulse/energy-scale.js";
import { CALIBRATION_FILE } from "../support/file-names.js";
import { InputError } from "../support/errors.js";
import { openPulseFolder, pulseLoads } from "./pulse-folder.js";
/**
 * Where the trace that the kernel has just run passes the constant fraction, less the filter's delay. A free-running
 * core has no CFD, and gives the sample on the rising edge that it stamps a hit with.
 */
function fineTimeOf(record, { settings, crop }) {
    if (settings.triggerLag > 0)
        return (new Trigger(settings).scan(record).find(({ at }) => at >= settings.pretrigger).at - settings.triggerLag);
    const { filtered, peak, crossing } = frontEndKernel();
    const [below, above] = [filtered[crossing], filtered[crossing + 1]];
    const share = ((filtered[peak] * settings.fraction) / FRACTION_UNIT - below) / (above - below);
    return (crop?.first ?? 0) + crossing + share - (settings.filter - 1);
}
export const isBare = ({ reported, samples }) => reported !== undefined && samples.length === 0;
export class HitClassifier {
    setup;
    #boards;
    #channels = new Map();
    #trees;
    constructor(setup) {
        const { pulse, models, boards, isUnedited } = (this.setup = setup);
        this.#boards = new PulseBoards(pulse, boards, { sharesSums: isUnedited });
        for (const [name, source] of this.#boards.sources) {
            if (!source.datapath)
                continue;
            const scales = setup.scales.get(name) ?? {
                settings: {},
                frontEnd: source.datapath.frontEnd,
                names: [],
            };
            const registers = this.#boards.emulators[source.board].registers(source.input);
            const heightUnit = energyUnit(scales.frontEnd);
            const gateUnit = heightUnit / ENERGY_SAMPLES / 2 ** (registers?.settings.strideLog2 ?? 0);
            const energy = energyScaleOf(scales);
            this.#channels.set(name, { source, registers, scales, energy, heightUnit, gateUnit });
        }
        const parts = models && pulseTreesKind.implement({ pulse, models }).parts;
        this.#trees =
            parts && onBoards((writes) => parts.implementations[0].fast(parts.writesOf(writes)), boards);
    }
    /** Of the channel's species, in the order of their numbers; none for a channel that is unknown or disabled. */
    namesOf(channel) {
        const { source, scales } = this.#channels.get(channel) ?? {};
        return Array.from({ length: source?.datapath.species ?? 0 }, (_, k) => scales.names[k] ?? `${k}`);
    }
    /** The traces of files, folders and live sources, as the boards would see them. It tells of unknown channels at the end. */
    async *traces(sources, { reader, ...options } = {}) {
        const known = this.#boards.sources;
        const unknown = new Set();
        const isLive = options.follow || sources.some(isLiveSource);
        let anyKnown = false;
        const wanted = (channel) => {
            if (known.has(channel))
                anyKnown = true;
            else
                unknown.add(channel);
            // The end of a live run is too late to hear of it.
            if (isLive && unknown.size === 1 && unknown.has(channel))
                options.observer?.note?.(`traces are coming of channel ${JSON.stringify(channel)}, which the design does not have`);
            return true;
        };
        yield* readTraces(sources, {
            ...reader,
            ...readingFor(this.setup.pulse),
            ...options,
            wanted,
            stage: "classifying",
        });
        const outcome = "their traces have the status disabled";
        reportUnknown(unknown, [...known.values()], { anyKnown, outcome, observer: options.observer });
    }
    async *hits(sources, options) {
        for await (const batch of this.traces(sources, options))
            yield this.identify(batch);
    }
    identify(traces) {
        const { pulse, models } = this.setup;
        const links = models && treeInputs(pulse.formats);
        const fed = [];
        const hits = traces.map((trace) => {
            const channel = this.#channels.get(trace.channel);
            if (!channel)
                return { trace, status: "disabled" };
            const answers = isBare(trace)
                ? this.#reported(trace, channel.source)
                : this.#boards.answer(trace.channel, trace.samples);
            const hit = hitOf(trace, channel, answers);
            const { board, input } = channel.source;
            if (links && hit.status === "ok")
                fed.push({ hit, board, event: linkedValues(links, portsOf(input, answers.ports, pulse.formats)) });
            return hit;
        });
        if (!this.#trees)
            return hits;
        const results = this.#trees(fed);
        const [scores] = fixedScores(models[0], [Float64Array.from(results, ([steps]) => steps)]);
        fed.forEach(({ hit }, k) => Object.assign(hit, { treeScore: scores[k], treeSpecies: results[k][1] }));
        return hits;
    }
    /** Without samples there is nothing to emulate, and the board's own result stands. */
    #reported({ reported, file, channel }, { datapath }) {
        if (reported.identity !== this.setup.identity)
            throw new InputError(`${file}: the hit records of channel ${channel} come from another core than this folder's`);
        const result = reportedResult(reported);
        const ports = result.status === "ok" ? result : { ...result, amplitudes: [] };
        const fixed = answerOf(ports, datapath, this.setup.pulse.formats);
        return { ports, fixed, float: { ...fixed, amplitudes: [] } };
    }
}
function hitOf(trace, channel, { fixed, float, ports }) {
    const { registers, scales, energy, heightUnit, gateUnit } = channel;
    const status = trace.flag ?? fixed.status;
    const isOk = status === "ok";
    const isWeighed = fixed.amplitudes.length > 0;
    const counts = energy.counts(fixed) || undefined;
    const meVee = counts && energy.meVee?.(counts);
    return {
        trace,
        status,
        answer: fixed,
        species: isOk ? fixed.species : undefined,
        name: isOk ? (scales.names[fixed.species] ?? `${fixed.species}`) : undefined,
        amplitudes: isOk ? fixed.amplitudes : undefined,
        floatAmplitudes: isOk ? float.amplitudes : undefined,
        energy: counts && energy.reported(fixed),
        meVee,
        height: fixed.energy / heightUnit || undefined,
        charge: fixed.charge * (scales.chargeScale ?? 0) || undefined,
        longGate: isWeighed ? ports.longGate / gateUnit : undefined,
        shortGate: isWeighed ? ports.shortGate / gateUnit : undefined,
        fineTime: isWeighed && !isBare(trace) ? fineTimeOf(trace.samples, registers) : undefined,
    };
}
/** A folder that is stripped to its firmware gives heights in counts, and numbers for names. */
async function scalesOf(directory) {
    if (!existsSync(join(directory, CALIBRATION_FILE)))
        return new Map();
    const { channels } = await readCalibration(directory);
    return new Map(channels
        .filter((channel) => channel.status === "calibrated")
        .map(({ name, settings, frontEnd, chargeScale, names }) => [
        name,
        { settings, frontEnd, chargeScale, names },
    ]));
}
/** The boards of a folder that `build` or `generate` wrote, loaded from its `.gos` files. */
export async function openClassifier(directory, observer) {
    const opened = await openPulseFolder(directory);
    const loads = await pulseLoads(opened, observer);
    return new HitClassifier({
        pulse: opened.pulse,
        models: opened.models,
        ...loads,
        scales: await scalesOf(directory),
    });
}
