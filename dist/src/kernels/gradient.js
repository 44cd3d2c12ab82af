import { BLOCK_INPUTS, blockBytes, CELLS, firstBin, HISTOGRAM_BYTES, } from "./histogram.js";
import { KernelModule } from "./module.js";
/** A byte holds a bin, and one bin is kept for NaN. */
export const MAX_BINS = CELLS - 1;
export const eventsIn = ({ from, to }) => (to - from) / 4;
/** Binned training events with their logits, and `slots` histograms to work in. */
export class GradientKernel {
    #module = new KernelModule("gradient");
    #events;
    #inputs;
    #at;
    /** Background events have negative `weights`. */
    constructor(columns, cuts, weights, slots) {
        const module = this.#module;
        const events = (this.#events = weights.length);
        const inputs = (this.#inputs = columns.length);
        const words = () => module.allocate(4 * events);
        const at = (this.#at = {
            logits: words(),
            weights: words(),
            order: words(),
            spare: words(),
            slopes: module.allocate(8 * (events + 3)),
            columns: module.allocate(inputs * events),
            blocks: module.allocate(blockBytes(inputs, events)),
            binCounts: module.allocate(4 * inputs),
            histograms: module.allocate(slots * inputs * HISTOGRAM_BYTES),
            message: module.allocate(4 * MAX_BINS),
        });
        module.view(Float32Array, at.weights, events).set(weights);
        columns.forEach((values, input) => {
            module.view(Float32Array, at.spare, events).set(values);
            module.view(Float32Array, at.message, MAX_BINS).fill(NaN).set(cuts[input]);
            module.view(Uint32Array, at.binCounts, inputs)[input] = cuts[input].length + 2;
            const row = at.blocks + firstBin(input, events);
            module.call.assignBins(at.spare, events, at.message, this.#column(input), row, BLOCK_INPUTS);
        });
    }
    /** Takes the slopes at the present logits, and gives the root's events. */
    startTree() {
        const { logits, weights, slopes, order } = this.#at;
        this.#module.call.startTree(logits, weights, slopes, order, this.#events);
        return { from: order, to: order + 4 * this.#events };
    }
    fill(slot, { from, to }) {
        const { blocks, slopes } = this.#at;
        this.#module.call.fill(from, to, blocks, this.#events, this.#inputs, slopes, this.#histogram(slot));
    }
    subtract(slot, part) {
        this.#module.call.subtract(this.#histogram(slot), this.#histogram(slot), this.#histogram(part), this.#inputs);
    }
    /** The best split that leaves at least `least` curvature on either side. */
    findSplit(slot, ridge, least) {
        const { binCounts, message } = this.#at;
        this.#module.call.findSplit(this.#histogram(slot), binCounts, this.#inputs, ridge, least, message);
        const best = this.#module.view(Float64Array, message, 8);
        if (best[1] < 0)
            return undefined;
        return {
            score: best[0],
            input: best[1],
            cutsBelow: best[2] - 1,
            missingHigh: best[3] === 1,
            low: { gradient: best[4], curvature: best[5] },
            high: { gradient: best[6] - best[4], curvature: best[7] - best[5] },
        };
    }
    divide({ from, to }, { input, cutsBelow, missingHigh }) {
        const middle = this.#module.call.divide(from, to, this.#column(input), cutsBelow + 1, +missingHigh, this.#at.spare);
        return [
            { from, to: middle },
            { from: middle, to },
        ];
    }
    /** Adds a step to the events' logits: by their side of `split`, or the first to all of them. */
    advance({ from, to }, steps, split) {
        const { message, logits } = this.#at;
        const { input = 0, cutsBelow = MAX_BINS, missingHigh = false } = split ?? {};
        this.#module.view(Float32Array, message, 2).set(steps);
        this.#module.call.advance(from, to, this.#column(input), cutsBelow + 1, +missingHigh, message, logits);
    }
    #column(input) {
        return this.#at.columns + input * this.#events;
    }
    #histogram(slot) {
        return this.#at.histograms + slot * this.#inputs * HISTOGRAM_BYTES;
    }
}
