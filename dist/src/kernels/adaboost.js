import { BLOCK_INPUTS, blockBytes, CELLS, firstBin, HISTOGRAM_BYTES, } from "./histogram.js";
import { KernelModule } from "./module.js";
/** The most ranks in one question, and the most leaves in a tree. */
export const MAX_RANKS = 256;
/** Pairs each value's bits, made to sort as the floats do, with its event, and sorts the pairs. */
function sortEvents(values, sorted) {
    const bits = new Int32Array(values.buffer, values.byteOffset, values.length);
    const pairs = new Uint32Array(2 * values.length);
    for (let event = 0; event < values.length; event++) {
        pairs[2 * event] = event;
        pairs[2 * event + 1] = bits[event] ^ ((bits[event] >> 31) | 0x8000_0000);
    }
    new BigUint64Array(pairs.buffer).sort();
    for (let rank = 0; rank < values.length; rank++)
        sorted[rank] = pairs[2 * rank];
}
/**
 * The weighted events of one class. It tells the weight of a node's events below any value, exactly, from fixed
 * histograms. So TMVA's grids, which differ from node to node, need no pass over the node's events.
 */
export class RankedEvents {
    #module = new KernelModule("adaboost");
    #columns;
    #events;
    #stride;
    #depth;
    #at;
    #sorted;
    #labels;
    #ranks;
    #sums;
    #lastLabel = 0;
    constructor(columns, weights, depth) {
        const module = this.#module;
        const events = (this.#events = weights.length);
        const stride = (this.#stride = Math.ceil(events / CELLS));
        this.#columns = columns;
        this.#depth = depth;
        const at = (this.#at = {
            weights: module.allocate(8 * events),
            labels: module.allocate(events),
            moved: module.allocate(4 * (events + 1)),
            all: module.allocate(4 * events),
            sorted: module.allocate(4 * columns.length * events),
            blocks: module.allocate(blockBytes(columns.length, events)),
            histograms: module.allocate(2 * depth * columns.length * HISTOGRAM_BYTES),
            ranks: module.allocate(4 * MAX_RANKS),
            sums: module.allocate(16 * MAX_RANKS),
        });
        module.view(Float64Array, at.weights, events).set(weights);
        module.view(Uint32Array, at.all, events).forEach((_, event, all) => (all[event] = event));
        this.#labels = module.view(Uint8Array, at.labels, events);
        this.#ranks = module.view(Uint32Array, at.ranks, MAX_RANKS);
        this.#sums = module.view(Float64Array, at.sums, 2 * MAX_RANKS);
        const blocks = module.view(Uint8Array, at.blocks, blockBytes(columns.length, events));
        this.#sorted = columns.map((values, input) => {
            const sorted = module.view(Uint32Array, at.sorted + 4 * input * events, events);
            sortEvents(values, sorted);
            const first = firstBin(input, events);
            for (let rank = 0; rank < events; rank++)
                blocks[first + BLOCK_INPUTS * sorted[rank]] = rank / stride;
            return sorted;
        });
    }
    /** Starts a tree. */
    root() {
        const root = { label: (this.#lastLabel = 0), slot: 0 };
        this.#fill(root.slot, this.#at.all, this.#at.all + 4 * this.#events);
        return { ...root, weight: this.below(root, 0, [this.#events])[0], events: this.#events };
    }
    /** The least and the greatest value of an input in a part that has events. */
    range({ label }, input) {
        const sorted = this.#sorted[input];
        let [first, last] = [0, this.#events - 1];
        while (this.#labels[sorted[first]] !== label)
            first++;
        while (this.#labels[sorted[last]] !== label)
            last--;
        return [this.#columns[input][sorted[first]], this.#columns[input][sorted[last]]];
    }
    /** How many events of the whole class fail a test that all values from some point on pass. */
    rankOf(input, isHigh) {
        const [values, sorted] = [this.#columns[input], this.#sorted[input]];
        let [low, high] = [0, this.#events];
        while (low < high) {
            const middle = (low + high) >>> 1;
            if (isHigh(values[sorted[middle]]))
                high = middle;
            else
                low = middle + 1;
        }
        return low;
    }
    /** For each of the ascending ranks, the weight and then the number of the part's events below it; until the next call. */
    below({ label, slot }, input, ranks) {
        const { ranks: asked, labels, weights, sums } = this.#at;
        const cells = this.#histograms(slot) + input * HISTOGRAM_BYTES;
        const sorted = this.#sorted[input].byteOffset;
        this.#ranks.set(ranks);
        this.#module.call.sumBelow(asked, ranks.length, cells, this.#stride, sorted, this.#events, labels, label, weights, sums);
        return this.#sums;
    }
    /** The events below `cut`, and the rest, as parts at `depth`. Only the side of fewer ranks is visited. */
    divide(part, input, cut, depth) {
        const { labels, moved } = this.#at;
        const rank = this.rankOf(input, (value) => value >= cut);
        const [weight, events] = this.below(part, input, [rank]);
        const side = 2 * rank <= this.#events ? 0 : 1;
        const [from, to] = [0, rank, this.#events]
            .slice(side)
            .map((edge) => this.#sorted[input].byteOffset + 4 * edge);
        const end = this.#module.call.relabel(from, to, labels, part.label, ++this.#lastLabel, moved);
        if (depth < this.#depth) {
            this.#fill(2 * depth + side, moved, end);
            const [rest, whole, own] = [2 * depth + 1 - side, part.slot, 2 * depth + side].map((slot) => this.#histograms(slot));
            this.#module.call.subtract(rest, whole, own, this.#columns.length);
        }
        return [events, part.events - events].map((count, k) => ({
            label: k === side ? this.#lastLabel : part.label,
            slot: 2 * depth + k,
            // A difference of sums leaves dust where there is no event.
            weight: count === 0 ? 0 : k === 0 ? weight : part.weight - weight,
            events: count,
        }));
    }
    /** Ends a tree: multiplies all weights by `scale`, and those in `wrong` by `boost` too, or divides negative ones by it. */
    reweigh(wrong, boost, scale) {
        const factors = this.#sums.fill(scale);
        for (const { label } of wrong)
            factors.set([scale * boost, scale / boost], 2 * label);
        this.#module.call.reweigh(this.#at.weights, this.#at.labels, this.#events, factors.byteOffset);
    }
    #fill(slot, from, to) {
        const { blocks, weights } = this.#at;
        this.#module.call.fill(from, to, blocks, this.#events, this.#columns.length, weights, this.#histograms(slot));
    }
    #histograms(slot) {
        return this.#at.histograms + slot * this.#columns.length * HISTOGRAM_BYTES;
    }
}
