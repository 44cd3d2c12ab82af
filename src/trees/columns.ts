import { Forest, type ForestNode, type ForestSum } from "../kernels/forest.ts";
import {
  childrenFirst,
  distinctCuts,
  type Ensemble,
  isLeaf,
  type Output,
  type Split,
  splitsByInput,
  type Tree,
  withSingleCuts,
} from "./ensemble.ts";
import { applyLink } from "./evaluate.ts";

/** An output as the kernel takes it. `keyOf` moves a cut onto the keys; it is given -Infinity for "any number". */
export function forestSum({ base, trees }: Output, keyOf: (input: number, cut: number) => number): ForestSum {
  const listed = trees.map((tree) => {
    const root = withSingleCuts(tree, -Infinity);
    const nodes = new Map<Tree, ForestNode>();
    const side = (node: Tree) => (isLeaf(node) ? node.value : nodes.get(node)!);
    const splits = [...childrenFirst(root)].filter((node): node is Split => !isLeaf(node));
    for (const split of splits) {
      const { input, cuts, missingHigh } = split;
      nodes.set(split, {
        input,
        cut: keyOf(input, cuts[0]),
        missingHigh,
        low: side(split.low),
        high: side(split.high),
      });
    }
    return isLeaf(root)
      ? [{ input: 0, cut: 0, missingHigh: false, low: root.value, high: root.value }]
      : [...nodes.values()];
  });
  return { base, trees: listed };
}

/** The float reference for many events at once: a column of scores for each output, equal to `scoresFor`'s. */
export function columnScorer(
  model: Ensemble,
): (columns: readonly Float64Array[], rows: number) => Float64Array[] {
  const cuts = splitsByInput(model).map(distinctCuts);
  const ranks = cuts.map((list) => new Map(list.map((cut, index) => [cut, index + 1])));
  const forest = new Forest(
    cuts.map((list) => ({ kind: "rank", cuts: list, toFloat32: model.precision === "float32" })),
    model.outputs.map((output) => forestSum(output, (input, cut) => ranks[input].get(cut) ?? 0)),
  );
  return (columns, rows) => {
    const scores = forest.sums(columns, rows);
    applyLink(model.link, scores);
    return scores;
  };
}
