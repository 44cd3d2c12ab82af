import {
  BLOCK_INPUTS,
  blockBytes,
  CELLS,
  firstBin,
  HISTOGRAM_BYTES,
  type HistogramExports,
} from "./histogram.ts";
import { KernelModule } from "./module.ts";

interface Exports extends HistogramExports {
  assignBins(values: number, count: number, cuts: number, column: number, row: number, stride: number): void;
  startTree(logits: number, weights: number, slopes: number, order: number, count: number): void;
  findSplit(
    cells: number,
    binCounts: number,
    inputs: number,
    ridge: number,
    least: number,
    best: number,
  ): void;
  divide(
    from: number,
    to: number,
    column: number,
    firstHigh: number,
    missingHigh: number,
    spare: number,
  ): number;
  advance(
    from: number,
    to: number,
    column: number,
    firstHigh: number,
    missingHigh: number,
    steps: number,
    logits: number,
  ): void;
}

/** A byte holds a bin, and one bin is kept for NaN. */
export const MAX_BINS = CELLS - 1;

/** The events of one node: the addresses of a stretch of the kernel's list. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export const eventsIn = ({ from, to }: Span): number => (to - from) / 4;

/** Sums of the loss's negative gradient and of its curvature. */
export interface Slopes {
  readonly gradient: number;
  readonly curvature: number;
}

export interface BinSplit {
  readonly input: number;
  /** How many of the input's cuts lie at or below the high side; 0 parts NaN from all numbers. */
  readonly cutsBelow: number;
  readonly missingHigh: boolean;
  /** The sum over both sides of gradient² / (curvature + ridge). */
  readonly score: number;
  readonly low: Slopes;
  readonly high: Slopes;
}

/** Binned training events with their logits, and `slots` histograms to work in. */
export class GradientKernel {
  readonly #module = new KernelModule<Exports>("gradient");
  readonly #events: number;
  readonly #inputs: number;
  readonly #at;

  /** Background events have negative `weights`. */
  constructor(
    columns: readonly Float32Array[],
    cuts: readonly number[][],
    weights: Float32Array,
    slots: number,
  ) {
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
  startTree(): Span {
    const { logits, weights, slopes, order } = this.#at;
    this.#module.call.startTree(logits, weights, slopes, order, this.#events);
    return { from: order, to: order + 4 * this.#events };
  }

  fill(slot: number, { from, to }: Span): void {
    const { blocks, slopes } = this.#at;
    this.#module.call.fill(from, to, blocks, this.#events, this.#inputs, slopes, this.#histogram(slot));
  }

  subtract(slot: number, part: number): void {
    this.#module.call.subtract(
      this.#histogram(slot),
      this.#histogram(slot),
      this.#histogram(part),
      this.#inputs,
    );
  }

  /** The best split that leaves at least `least` curvature on either side. */
  findSplit(slot: number, ridge: number, least: number): BinSplit | undefined {
    const { binCounts, message } = this.#at;
    this.#module.call.findSplit(this.#histogram(slot), binCounts, this.#inputs, ridge, least, message);
    const best = this.#module.view(Float64Array, message, 8);
    if (best[1] < 0) return undefined;
    return {
      score: best[0],
      input: best[1],
      cutsBelow: best[2] - 1,
      missingHigh: best[3] === 1,
      low: { gradient: best[4], curvature: best[5] },
      high: { gradient: best[6] - best[4], curvature: best[7] - best[5] },
    };
  }

  divide({ from, to }: Span, { input, cutsBelow, missingHigh }: BinSplit): [low: Span, high: Span] {
    const middle = this.#module.call.divide(
      from,
      to,
      this.#column(input),
      cutsBelow + 1,
      +missingHigh,
      this.#at.spare,
    );
    return [
      { from, to: middle },
      { from: middle, to },
    ];
  }

  /** Adds a step to the events' logits: by their side of `split`, or the first to all of them. */
  advance({ from, to }: Span, steps: readonly number[], split?: BinSplit): void {
    const { message, logits } = this.#at;
    const { input = 0, cutsBelow = MAX_BINS, missingHigh = false } = split ?? {};
    this.#module.view(Float32Array, message, 2).set(steps);
    this.#module.call.advance(from, to, this.#column(input), cutsBelow + 1, +missingHigh, message, logits);
  }

  #column(input: number): number {
    return this.#at.columns + input * this.#events;
  }

  #histogram(slot: number): number {
    return this.#at.histograms + slot * this.#inputs * HISTOGRAM_BYTES;
  }
}
