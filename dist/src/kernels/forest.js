import { KernelModule } from "./module.js";
/** Keys and leaf numbers have 16 bits. */
export const FOREST_LIMITS = { cutsPerInput: 65_000, nodesPerTree: 32_768 };
const LOWEST_KEY = -32_768;
const HIGHEST_KEY = 32_767;
const LEAVES_PER_GROUP = 2 * FOREST_LIMITS.nodesPerTree;
/** Trees whose leaves are added in one pass. */
const TREES_PER_GROUP = 16;
/** Sums of trees over columns of events, in SIMD. Sums are doubles, added in the trees' order. */
export class Forest {
    #module = new KernelModule("forest");
    #block = this.#module.call.BLOCK.value;
    #columnBytes = 2 * this.#block;
    #values = this.#module.allocate(8 * this.#block);
    #roots = this.#module.allocate(TREES_PER_GROUP * this.#columnBytes);
    #spareColumns = [];
    /** For each input that a node tests. */
    #keys = new Map();
    #sums;
    #program;
    constructor(inputs, sums) {
        const tests = inputs.map(() => []);
        for (const node of sums.flatMap((sum) => sum.trees.flat()))
            tests[node.input].push(node);
        tests.forEach((nodes, input) => nodes.length > 0 && this.#keys.set(input, this.#keysFor(inputs[input], nodes)));
        const steps = [];
        this.#sums = sums.map(({ base, trees }) => {
            const address = this.#module.allocate(8 * this.#block);
            for (let next = 0; next < trees.length;)
                next += this.#addGroup(steps, trees.slice(next, next + TREES_PER_GROUP), address);
            return { address, base };
        });
        const start = this.#module.allocate(4 * steps.length);
        this.#program = [start, start + 4 * steps.length];
        this.#module.view(Int32Array, start, steps.length).set(steps);
    }
    /** A column of sums for each output, from the first `rows` values of a column for each input. */
    sums(columns, rows) {
        const module = this.#module;
        const values = module.view(Float64Array, this.#values, this.#block);
        const sums = this.#sums.map(({ address }) => module.view(Float64Array, address, this.#block));
        const results = sums.map(() => new Float64Array(rows));
        for (let first = 0; first < rows; first += this.#block) {
            const count = Math.min(this.#block, rows - first);
            for (const [input, keys] of this.#keys) {
                values.set(columns[input].subarray(first, first + count));
                keys.make();
            }
            sums.forEach((sum, output) => sum.fill(this.#sums[output].base));
            module.call.run(...this.#program);
            sums.forEach((sum, output) => results[output].set(sum.subarray(0, count), first));
        }
        return results;
    }
    #keysFor({ scale, toFloat32 }, nodes) {
        const module = this.#module;
        const { call } = module;
        const addresses = [module.allocate(this.#columnBytes), module.allocate(this.#columnBytes)];
        const sides = [...new Set(nodes.map((node) => node.missingHigh))];
        const cuts = Float64Array.from(new Set(nodes.map((node) => node.cut))).sort();
        if (scale !== undefined && cuts.every((cut) => Math.abs(cut * scale) < -LOWEST_KEY))
            return {
                addresses,
                keyOf: (cut) => cut * scale,
                make: () => sides.forEach((high) => call.gridKeys(this.#values, addresses[Number(high)], scale, high)),
            };
        if (cuts.length > FOREST_LIMITS.cutsPerInput)
            throw new RangeError(`${cuts.length} cuts on one input`);
        const half = 2 ** Math.floor(Math.log2(cuts.length));
        const table = module.allocate(8 * 2 * half);
        module
            .view(Float64Array, table, 2 * half)
            .fill(NaN)
            .set(cuts);
        const keys = new Map(Array.from(cuts, (cut, below) => [cut, LOWEST_KEY + below + 1]));
        const make = () => {
            if (toFloat32)
                call.roundToFloat32(this.#values);
            call.rankKeys(this.#values, addresses[0], table, half);
            if (sides.includes(true))
                call.raiseMissing(this.#values, addresses[0], addresses[1]);
        };
        return { addresses, keyOf: (cut) => keys.get(cut), make };
    }
    /** Appends the steps of as many of the trees as can share a table of leaves, and gives their count. */
    #addGroup(steps, trees, sum) {
        const leaves = [];
        let count = 0;
        for (; count < trees.length && leaves.length + 2 * trees[count].length <= LEAVES_PER_GROUP; count++)
            this.#addTree(steps, trees[count], leaves, this.#roots + count * this.#columnBytes);
        if (count === 0)
            throw new RangeError(`${trees[0].length} nodes in one tree`);
        const table = this.#module.allocate(8 * leaves.length);
        this.#module.view(Float64Array, table, leaves.length).set(leaves);
        steps.push(this.#module.call.ADD_LEAVES.value, sum, this.#roots, count, table, 0, 0, 0, 0, 0);
        return count;
    }
    /** The column and the threshold of a node's test. */
    #testOf({ input, cut, missingHigh }) {
        const keys = this.#keys.get(input);
        return [keys.addresses[Number(missingHigh)], keys.keyOf(cut) - 1];
    }
    #addTree(steps, nodes, leaves, rootColumn) {
        const { LOW_IS_LAST, HIGH_IS_LAST } = this.#module.call;
        const root = nodes.at(-1);
        const lastReader = new Map(nodes.flatMap((node) => [node.low, node.high].map((side) => [side, node])));
        const sides = new Map();
        // A lone leaf is a last split that nothing passes.
        const sideOf = (side) => sides.get(side) ?? { words: [rootColumn, HIGHEST_KEY, leaves.push(side) - 1] };
        for (const node of nodes) {
            if (typeof node.low === "number" && typeof node.high === "number" && node !== root) {
                sides.set(node, { words: [...this.#testOf(node), leaves.push(node.low, node.high) - 2] });
                continue;
            }
            const [low, high] = [sideOf(node.low), sideOf(node.high)];
            for (const side of new Set([node.low, node.high])) {
                const column = sides.get(side)?.column;
                if (column !== undefined && lastReader.get(side) === node)
                    this.#spareColumns.push(column);
            }
            const column = node === root ? rootColumn : (this.#spareColumns.pop() ?? this.#module.allocate(this.#columnBytes));
            sides.set(node, { words: [column, 0, 0], column });
            const kind = (low.column ? 0 : LOW_IS_LAST.value) | (high.column ? 0 : HIGH_IS_LAST.value);
            steps.push(kind, column, ...this.#testOf(node), ...low.words, ...high.words);
        }
    }
}
