// Accelerates the emulator's stages from intake to window. Its steps are in assembly/pulse/front-end.ts.
import { MOST_SAMPLES, MOST_SEGMENTS } from "./constants.js";
import { KernelModule } from "./module.js";
/** The memory from a module's settings on, until its next allocation. */
export const settingsIn = ({ bytes, call }) => new Int32Array(bytes.buffer, call.BLOCK.value);
/** What the kernel finds in a trace. Each `measure` overwrites the last. */
class FrontEndKernel {
    /** Valid unless the trace is short, long or clipped. */
    filtered;
    /** Each segment's; valid if the trace is ok or distorted. */
    sums;
    #module = new KernelModule("pulse");
    #settings;
    #raw;
    #found;
    #block;
    constructor() {
        const module = this.#module;
        const { RAW, FILTERED, SUMS, FOUND } = module.call;
        this.#settings = settingsIn(module);
        this.#raw = module.view(Uint16Array, RAW.value, MOST_SAMPLES);
        this.#found = module.view(Float64Array, FOUND.value, 7);
        this.filtered = module.view(Int32Array, FILTERED.value, MOST_SAMPLES);
        this.sums = module.view(Float64Array, SUMS.value, MOST_SEGMENTS);
    }
    /** Gives the core's status code. A block must not change once it has been used. */
    measure(samples, block) {
        if (block !== this.#block)
            this.#settings.set((this.#block = block));
        if (samples.length <= MOST_SAMPLES)
            this.#raw.set(samples);
        return this.#module.call.measureCopy(samples.length);
    }
    get peak() {
        return this.#found[0];
    }
    /** The last sample before the peak that is below the fraction, or -1. */
    get crossing() {
        return this.#found[1];
    }
    /** 0 for a short, long or clipped trace; otherwise valid, and perhaps negative. */
    get energy() {
        return this.#found[2];
    }
    /** These four are 0 unless the trace is ok or distorted. */
    get longGate() {
        return this.#found[3];
    }
    get shortGate() {
        return this.#found[4];
    }
    get normaliser() {
        return this.#found[5];
    }
    get charge() {
        return this.#found[6];
    }
}
let shared;
/** A thread has one, as it holds megabytes of buffers. */
export const frontEndKernel = () => (shared ??= new FrontEndKernel());
