import type { Ensemble } from "../trees/ensemble.ts";
import { designTrees, type TreeDesign, type TreeOptions } from "./tree-design.ts";
import { planLogic, type Selector } from "./tree-logic.ts";

const total = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);

const choices = (selector: Selector): number =>
  typeof selector === "number" ? 0 : 1 + choices(selector.low) + choices(selector.high);

/** Sites that Yosys makes of a design for an ECP5, from rules fitted to its results. */
export function sitesOf({ sums, hardware }: TreeDesign): number {
  const { ports, scoreBits, engine } = hardware;
  if (engine.kind === "table") return 0;
  const { tests, trees, levels } = planLogic(sums, scoreBits);
  const comparators = total(tests.map(({ input, cuts }) => (cuts.length * ports[input].bits) / 4));
  const leaves = total(
    trees.map(
      (tree) =>
        choices(tree.selector) / 2 + (tree.high - tree.low + 1) * 2 ** Math.max(0, tree.indexBits - 4),
    ),
  );
  const adders = total(
    levels.flat().map((adder) => (adder.operands.length > 1 ? adder.high - adder.low + 1 : 0)),
  );
  return Math.round(comparators + leaves + adders + 3 * scoreBits * sums.length);
}

/** A quick estimate of what `synth` will count, with no synthesis. */
export const estimateSites = (
  model: Ensemble,
  sample: readonly Float64Array[],
  options: TreeOptions = {},
): number => sitesOf(designTrees(model, sample, options));
