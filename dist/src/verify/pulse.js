import { pulseCore } from "../firmware/pulse/core.js";
import { pulseConfiguration } from "../firmware/pulse/design.js";
import { proxySources } from "../firmware/pulse/vhdl.js";
import { InputError } from "../support/errors.js";
import { Agreement } from "./pulse-agreement.js";
import { PulseBoards } from "./pulse-boards.js";
import { ownVectors, planSimulation, pulseStimulus, TraceSample, } from "./pulse-stimulus.js";
import { HardVectors } from "./pulse-vectors.js";
/** So many channels get every hard vector; the others get those that test the bound. */
const THOROUGH_CHANNELS = 32;
export class PulseSubject {
    core;
    configuration;
    design;
    /** Each channel's bound, and its largest error in the last emulation. */
    errors = new Map();
    #traces;
    /** `traces` are verified in addition to the hard vectors. */
    constructor(design, traces) {
        this.design = design;
        this.core = pulseCore(design.formats);
        this.configuration = pulseConfiguration(design);
        this.#traces = traces;
    }
    proxy = () => proxySources(this.design.formats);
    async emulate(request) {
        const { design } = this;
        const { files, reader, observer, hdl } = request;
        const boards = new PulseBoards(design, request.boards);
        const agreement = new Agreement(boards);
        let traces = this.#traces;
        if (files.length > 0) {
            const { readTraces } = await import("../formats/traces.js");
            traces = readTraces(files, { ...reader, conversion: design.conversion, observer, stage: "verifying" });
        }
        if (files.length === 0)
            this.#compareOwn(agreement, observer);
        const recorded = traces && (await this.#compareTraces(traces, boards, agreement, request));
        const parts = hdl && this.#stimuli(hdl, request.boards, recorded);
        const stimulus = parts?.next().value ?? undefined;
        this.errors = agreement.errors;
        const { vectors, maxError, bound } = agreement;
        return { vectors, maxError, bound, checks: agreement.checks(), stimulus, further: parts };
    }
    /** From recorded traces, or else from the design's own vectors. */
    *#stimuli(hdl, boards, recorded) {
        const { vectors, perPart } = planSimulation(this.design, hdl);
        const total = recorded?.length ?? vectors;
        for (let done = 0; done < total; done += perPart) {
            const part = total > perPart ? { ...hdl, vectors: Math.min(perPart, total - done) } : hdl;
            yield pulseStimulus(this.design, boards, recorded?.slice(done, done + perPart) ?? ownVectors(this.design, part, done));
        }
    }
    async #compareTraces(traces, boards, agreement, request) {
        const sample = request.hdl && new TraceSample(planSimulation(this.design, request.hdl).vectors);
        const strangers = new Set();
        let trace = 0;
        for await (const batch of traces) {
            for (const { channel, samples } of batch) {
                const known = boards.channel(channel);
                if (known) {
                    agreement.add(channel, samples, trace);
                    sample?.offer(known, samples, trace);
                }
                else
                    strangers.add(channel);
                trace++;
            }
        }
        if (strangers.size > 0) {
            const [first] = strangers;
            const fault = `the design has no channel ${JSON.stringify(first)}${strangers.size > 1 ? `, nor ${strangers.size - 1} more in the files` : ""}`;
            if (agreement.vectors === 0)
                throw new InputError(`${request.files.join(", ")}: ${fault}, so no trace can be verified`);
            request.observer?.note?.(`${fault}: ${trace - agreement.vectors} traces were left out`);
        }
        return sample?.vectors ?? [];
    }
    #compareOwn(agreement, observer) {
        const { channels, formats } = this.design;
        const stride = Math.ceil(channels.length / THOROUGH_CHANNELS);
        const { bound } = agreement;
        const worst = channels.findIndex(({ name }) => agreement.errors.get(name)?.bound === bound);
        channels.forEach(({ name, datapath }, k) => {
            if (datapath) {
                const hard = new HardVectors(datapath, formats, k);
                const thorough = k % stride === 0 || k === worst;
                for (const { samples, label } of thorough ? hard.all() : hard.brief())
                    agreement.add(name, samples, label);
            }
            else
                agreement.add(name, new Uint16Array(1), "on a refused channel");
            observer?.progress?.("verifying", k + 1, channels.length);
        });
    }
}
export async function openPulseSubject(stored, folder) {
    const { parsePulseDesign } = await import("../firmware/pulse/stored.js");
    return new PulseSubject(parsePulseDesign(stored, folder));
}
