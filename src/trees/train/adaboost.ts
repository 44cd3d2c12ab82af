import { AdaBoostKernel, type Grid, type Range } from "../../kernels/adaboost.ts";
import { eventsIn, type Span } from "../../kernels/span.ts";
import { isLeaf, type Tree } from "../ensemble.ts";
import type { Classes, TrainingMatrix } from "./events.ts";
import type { BoostedTree, TrainedInput } from "./model.ts";

export interface AdaBoostSettings {
  readonly depth: number;
  /** TMVA's AdaBoostBeta. */
  readonly learningRate: number;
  /** TMVA's nCuts + 1. */
  readonly bins: number;
}

/** TMVA's MinNodeSize: the least share of the events, and of the weight, in a leaf. */
const LEAST_SHARE = 0.05;
/** Bounds the memory of the grids kept for nodes that later trees may reach again. */
const KEPT_GRIDS = 200_000;

interface Node extends Classes<Span> {
  /** The cuts that lead here. */
  readonly path: string;
  readonly depth: number;
}

interface Choice {
  readonly input: number;
  readonly cut: number;
  readonly gain: number;
}

/** What growing one tree gathers. */
interface Tally {
  readonly credit: Float64Array;
  readonly misclassified: Span[];
  error: number;
}

const gini = (signal: number, background: number): number =>
  signal > 0 && background > 0 ? (signal * background) / (signal + background) ** 2 : 0;

function gridOver({ least, greatest }: Range, integer: boolean, bins: number): Grid {
  if (integer || least === greatest) return { least, width: 1, bins: greatest - least + 1 };
  return { least, width: (greatest - least) / bins, bins };
}

/** The best cut by the Gini index, if it beats `record`. The histograms alternate weights and counts. */
function bestCut(
  { signal, background }: Classes<Float64Array>,
  totals: Classes<number> & { readonly events: number },
  least: number,
  record: number,
): { bin: number; gain: number } | undefined {
  const weight = totals.signal + totals.background;
  const before = gini(totals.signal, totals.background);
  let best;
  let [lowSignal, lowBackground, lowEvents] = [0, 0, 0];
  // The last two cells are the top bin and the value at its upper edge.
  for (let cell = 0; cell < signal.length - 4; cell += 2) {
    lowSignal += signal[cell];
    lowBackground += background[cell];
    lowEvents += signal[cell + 1] + background[cell + 1];
    const low = lowSignal + lowBackground;
    if (Math.min(lowEvents, totals.events - lowEvents, low, weight - low) < least) continue;
    const high = (weight - low) * gini(totals.signal - lowSignal, totals.background - lowBackground);
    const gain = before - (low * gini(lowSignal, lowBackground) + high) / weight;
    if (gain > record) {
      record = gain;
      best = { bin: cell / 2 + 1, gain };
    }
  }
  return best;
}

/** AdaBoost on yes/no leaves, step for step as TMVA does it. It ends when a tree is perfect, or no better than chance. */
export function* adaBoostTrees(
  { columns, weights, signalEvents }: TrainingMatrix,
  inputs: readonly TrainedInput[],
  settings: AdaBoostSettings,
): Generator<BoostedTree> {
  const gridsOver = (ranges: readonly Range[]) =>
    ranges.map((range, input) => gridOver(range, inputs[input].integer, settings.bins));
  const mostBins = Math.max(...gridsOver(inputs).map(({ bins }) => bins));
  const kernel = new AdaBoostKernel(columns, weights, signalEvents, mostBins);
  const least = LEAST_SHARE * weights.length;
  const knownGrids = new Map<string, Grid[]>();

  function choose(node: Node, weight: Classes<number>): Choice | undefined {
    const events = eventsIn(node.signal) + eventsIn(node.background);
    if (node.depth === settings.depth || weight.signal === 0 || weight.background === 0) return undefined;
    if (Math.min(events, weight.signal + weight.background) < 2 * least) return undefined;
    const grids = knownGrids.get(node.path) ?? gridsOver(kernel.ranges([node.signal, node.background]));
    if (knownGrids.size * inputs.length < KEPT_GRIDS) knownGrids.set(node.path, grids);
    const signal = kernel.histograms(0, node.signal, grids);
    const background = kernel.histograms(1, node.background, grids);
    const totals = { ...weight, events };
    let choice: Choice | undefined;
    grids.forEach((grid, input) => {
      const histograms = { signal: signal[input], background: background[input] };
      const best = bestCut(histograms, totals, least, choice?.gain ?? Number.EPSILON);
      if (best) choice = { input, cut: Math.fround(grid.least + best.bin * grid.width), gain: best.gain };
    });
    return choice;
  }

  function grow(node: Node, tally: Tally): Tree {
    const weight = { signal: kernel.weigh(node.signal), background: kernel.weigh(node.background) };
    const choice = choose(node, weight);
    if (!choice) {
      const wrong = weight.signal > weight.background ? "background" : "signal";
      tally.misclassified.push(node[wrong]);
      tally.error += weight[wrong] / weights.length;
      return { value: wrong === "background" ? 1 : -1 };
    }
    const { input, cut, gain } = choice;
    tally.credit[input] += (gain * (weight.signal + weight.background)) ** 2;
    const signal = kernel.divide(node.signal, input, cut);
    const background = kernel.divide(node.background, input, cut);
    const [low, high] = ["<", ">"].map((sign, side) => {
      const path = `${node.path} ${input}${sign}${cut}`;
      return grow({ signal: signal[side], background: background[side], path, depth: node.depth + 1 }, tally);
    });
    if (isLeaf(low) && isLeaf(high) && low.value === high.value) return low;
    return { input, cuts: [cut], missingHigh: false, low, high };
  }

  for (;;) {
    const [signal, background] = kernel.startTree();
    const tally: Tally = { credit: new Float64Array(inputs.length), misclassified: [], error: 0 };
    const root = grow({ signal, background, path: "", depth: 0 }, tally);
    const gains = tally.credit.reduce((sum, gain) => sum + gain);
    if (tally.error >= 0.5 || gains === 0) return;
    // TMVA gives a perfect tree an infinite vote; here it votes as if half an event were wrong.
    const perfect = tally.error <= 0;
    const error = perfect ? 0.5 / weights.length : tally.error;
    const vote = settings.learningRate * Math.log((1 - error) / error);
    yield { root, weight: Math.fround(vote), credit: tally.credit.map((gain) => (vote * gain) / gains) };
    if (perfect) return;
    for (const events of tally.misclassified) kernel.boost(events, Math.exp(vote));
  }
}
