import { KernelModule } from "./module.ts";

interface Exports {
  readonly BLOCK: WebAssembly.Global;
  readonly LOW_IS_LEAF: WebAssembly.Global;
  readonly HIGH_IS_LEAF: WebAssembly.Global;
  readonly ADD_LEAVES: WebAssembly.Global;
  floatKeys(values: number, keys: number): void;
  fixedKeys(
    values: number,
    keys: number,
    scale: number,
    least: number,
    greatest: number,
    offset: number,
  ): void;
  rankKeys(values: number, keys: number, cuts: number, half: number, toFloat32: boolean): void;
  run(step: number, end: number): void;
}

/** How an input's values become the unsigned keys that the cuts are on. */
export type Keying =
  | { readonly kind: "float32" }
  /** `floor(value * scale) + zeroKey`, clamped to `bits` bits. */
  | { readonly kind: "fixed"; readonly scale: number; readonly zeroKey: number; readonly bits: number }
  /** The number of the ascending `cuts` that the value reaches. */
  | { readonly kind: "rank"; readonly cuts: readonly number[]; readonly toFloat32: boolean };

/** `key >= cut` goes high. A side is a leaf's value, or an earlier node of the same tree. */
export interface ForestNode {
  readonly input: number;
  readonly cut: number;
  readonly missingHigh: boolean;
  readonly low: ForestNode | number;
  readonly high: ForestNode | number;
}

export interface ForestSum {
  readonly base: number;
  /** Each tree's nodes, children first. */
  readonly trees: readonly (readonly ForestNode[])[];
}

const SIGN = 2 ** 31;

/** Lanes compare with a sign, so keys that need all 32 bits are held lower by this much. */
const biasOf = (keying: Keying) =>
  keying.kind === "float32" || (keying.kind === "fixed" && keying.bits > 31) ? SIGN : 0;

/** Sums of trees over columns of events, in SIMD. Sums are doubles, added in the trees' order. */
export class Forest {
  readonly #module = new KernelModule<Exports>("forest");
  readonly #block = this.#module.call.BLOCK.value as number;
  readonly #values = this.#module.allocate(8 * this.#block);
  /** For each input that a node tests: where its keys are, and what makes them from `#values`. */
  readonly #keys = new Map<number, { address: number; make: () => void }>();
  readonly #sums: { address: number; base: number }[];
  readonly #program: [start: number, end: number];

  constructor(keyings: readonly Keying[], sums: readonly ForestSum[]) {
    const module = this.#module;
    const [lowIsLeaf, highIsLeaf, addLeaves] = [
      module.call.LOW_IS_LEAF,
      module.call.HIGH_IS_LEAF,
      module.call.ADD_LEAVES,
    ].map((constant) => constant.value as number);
    const nodeCount = sums.reduce((count, { trees }) => count + trees.flat().length, 0);
    const leafTable = module.allocate(2 * 8 * nodeCount);
    const leaves: number[] = [];
    const steps: number[] = [];
    const spareColumns: number[] = [];

    const addTree = (nodes: readonly ForestNode[], sum: number) => {
      const lastReader = new Map(
        nodes.flatMap((node) => [node.low, node.high].map((side) => [side, node] as const)),
      );
      const columns = new Map<ForestNode, number>();
      const addressOf = (side: ForestNode | number) =>
        typeof side === "number" ? leafTable + 8 * (leaves.push(side) - 1) : columns.get(side)!;
      for (const node of nodes) {
        const { input, low, high } = node;
        const kind = (typeof low === "number" ? lowIsLeaf : 0) | (typeof high === "number" ? highIsLeaf : 0);
        const keys = this.#keysOf(input, keyings[input]) + (node.missingHigh ? 4 * this.#block : 0);
        const threshold = Math.min(Math.max(node.cut - 1 - biasOf(keyings[input]), -SIGN), SIGN - 2);
        for (const side of new Set([low, high]))
          if (typeof side !== "number" && lastReader.get(side) === node)
            spareColumns.push(columns.get(side)!);
        columns.set(node, spareColumns.pop() ?? module.allocate(4 * this.#block));
        steps.push(kind, keys, threshold, addressOf(low), addressOf(high), columns.get(node)!);
      }
      const root = columns.get(nodes.at(-1)!)!;
      steps.push(addLeaves, 0, 0, root, 0, sum);
      spareColumns.push(root);
    };

    this.#sums = sums.map(({ base, trees }) => {
      const address = module.allocate(8 * this.#block);
      for (const nodes of trees) addTree(nodes, address);
      return { address, base };
    });
    const start = module.allocate(4 * steps.length);
    this.#program = [start, start + 4 * steps.length];
    module.view(Int32Array, start, steps.length).set(steps);
    module.view(Float64Array, leafTable, leaves.length).set(leaves);
  }

  /** A column of sums for each output, from the first `rows` values of a column for each input. */
  sums(columns: readonly Float64Array[], rows: number): Float64Array[] {
    const module = this.#module;
    const values = module.view(Float64Array, this.#values, this.#block);
    const sums = this.#sums.map(({ address }) => module.view(Float64Array, address, this.#block));
    const results = sums.map(() => new Float64Array(rows));
    for (let first = 0; first < rows; first += this.#block) {
      const count = Math.min(this.#block, rows - first);
      for (const [input, { make }] of this.#keys) {
        values.set(columns[input].subarray(first, first + count));
        make();
      }
      sums.forEach((sum, output) => sum.fill(this.#sums[output].base));
      module.call.run(...this.#program);
      sums.forEach((sum, output) => results[output].set(sum.subarray(0, count), first));
    }
    return results;
  }

  #keysOf(input: number, keying: Keying): number {
    if (!this.#keys.has(input)) {
      const address = this.#module.allocate(2 * 4 * this.#block);
      this.#keys.set(input, { address, make: this.#keyMaker(keying, address) });
    }
    return this.#keys.get(input)!.address;
  }

  #keyMaker(keying: Keying, keys: number): () => void {
    const { call } = this.#module;
    if (keying.kind === "float32") return () => call.floatKeys(this.#values, keys);
    if (keying.kind === "fixed") {
      const { scale, zeroKey, bits } = keying;
      const [greatest, offset] = [2 ** bits - 1 - zeroKey, zeroKey - biasOf(keying)];
      return () => call.fixedKeys(this.#values, keys, scale, -zeroKey, greatest, offset);
    }
    const half = 2 ** Math.floor(Math.log2(Math.max(1, keying.cuts.length)));
    const cuts = this.#module.allocate(8 * 2 * half);
    this.#module
      .view(Float64Array, cuts, 2 * half)
      .fill(NaN)
      .set(keying.cuts);
    return () => call.rankKeys(this.#values, keys, cuts, half, keying.toFloat32);
  }
}
