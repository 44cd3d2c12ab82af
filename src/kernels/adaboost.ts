import { KernelModule } from "./module.ts";
import { parted, type Span } from "./span.ts";

interface Exports {
  widen(from: number, to: number, block: number, bounds: number): void;
  fill(from: number, to: number, block: number, inputs: number, weights: number, grid: number): void;
  divide(from: number, to: number, column: number, cut: number, spare: number): number;
  weigh(from: number, to: number, weights: number): number;
  boost(from: number, to: number, weights: number, factor: number): void;
  startTree(weights: number, order: number, count: number): void;
}

const BLOCK = 8;
const CELL_BYTES = 16;

export interface Range {
  readonly least: number;
  readonly greatest: number;
}

/** Equal bins over one input. A value at the very top falls into one more bin. */
export interface Grid {
  readonly least: number;
  readonly width: number;
  readonly bins: number;
}

/** Weighted training events, signal first. */
export class AdaBoostKernel {
  readonly #module = new KernelModule<Exports>("adaboost");
  readonly #events: number;
  readonly #signalEvents: number;
  readonly #inputs: number;
  readonly #cellsPerInput: number;
  readonly #at;

  constructor(
    columns: readonly Float32Array[],
    weights: Float64Array,
    signalEvents: number,
    mostBins: number,
  ) {
    const module = this.#module;
    const events = (this.#events = weights.length);
    const inputs = (this.#inputs = columns.length);
    this.#signalEvents = signalEvents;
    this.#cellsPerInput = mostBins + 1;
    const at = (this.#at = {
      weights: module.allocate(8 * events),
      order: module.allocate(4 * events),
      spare: module.allocate(4 * events),
      columns: module.allocate(4 * inputs * events),
      blocks: module.allocate(4 * Math.ceil(inputs / BLOCK) * BLOCK * events),
      cells: module.allocate(2 * inputs * this.#cellsPerInput * CELL_BYTES),
      message: module.allocate(3 * BLOCK * 8),
    });
    module.view(Float64Array, at.weights, events).set(weights);
    columns.forEach((values, input) => {
      module.view(Float32Array, at.columns + 4 * input * events, events).set(values);
      const block = module.view(Float32Array, this.#block(input), BLOCK * events);
      for (let event = 0; event < events; event++) block[event * BLOCK + (input % BLOCK)] = values[event];
    });
  }

  /** Scales the weights to a mean of 1, and gives the root's events. */
  startTree(): [signal: Span, background: Span] {
    const { weights, order } = this.#at;
    this.#module.call.startTree(weights, order, this.#events);
    return parted({ from: order, to: order + 4 * this.#events }, order + 4 * this.#signalEvents);
  }

  weigh({ from, to }: Span): number {
    return this.#module.call.weigh(from, to, this.#at.weights);
  }

  /** Of every input, over all of `spans`. */
  ranges(spans: readonly Span[]): Range[] {
    const bounds = this.#module.view(Float32Array, this.#at.message, 2 * BLOCK);
    const ranges: Range[] = [];
    for (let input = 0; input < this.#inputs; input++) {
      const lane = input % BLOCK;
      if (lane === 0) {
        bounds.fill(Infinity).fill(-Infinity, BLOCK);
        for (const { from, to } of spans)
          this.#module.call.widen(from, to, this.#block(input), this.#at.message);
      }
      ranges.push({ least: bounds[lane], greatest: bounds[BLOCK + lane] });
    }
    return ranges;
  }

  /** Per input, each bin's weight and then its count. Valid until the next call for the same `slot`, 0 or 1. */
  histograms(slot: number, { from, to }: Span, grids: readonly Grid[]): Float64Array[] {
    const { cells, message, weights } = this.#at;
    const settings = this.#module.view(Float64Array, message, 3 * BLOCK);
    return grids.map(({ least, width, bins }, input) => {
      const address = cells + (slot * this.#inputs + input) * this.#cellsPerInput * CELL_BYTES;
      const histogram = this.#module.view(Float64Array, address, 2 * (bins + 1)).fill(0);
      const lane = input % BLOCK;
      settings[lane] = least;
      settings[BLOCK + lane] = 1 / width;
      settings[2 * BLOCK + lane] = 2 ** 48 + address / CELL_BYTES;
      const blockIsSet = lane === BLOCK - 1 || input === this.#inputs - 1;
      if (blockIsSet) this.#module.call.fill(from, to, this.#block(input), lane + 1, weights, message);
      return histogram;
    });
  }

  divide(span: Span, input: number, cut: number): [low: Span, high: Span] {
    const { columns, spare } = this.#at;
    return parted(
      span,
      this.#module.call.divide(span.from, span.to, columns + 4 * input * this.#events, cut, spare),
    );
  }

  boost({ from, to }: Span, factor: number): void {
    this.#module.call.boost(from, to, this.#at.weights, factor);
  }

  #block(input: number): number {
    return this.#at.blocks + 4 * (input - (input % BLOCK)) * this.#events;
  }
}
