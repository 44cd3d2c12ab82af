import { Forest, type ForestNode, type ForestSum } from "../kernels/forest.ts";
import { childrenFirst, type Ensemble, isLeaf, type Output, type Tree, withSingleCuts } from "./ensemble.ts";
import { applyLink } from "./evaluate.ts";

/** The value from which a cut sends events high. The cut that every number passes is given as -Infinity. */
type CutValue = (input: number, cut: number) => number;

function forestNodes(tree: Tree, valueOf: CutValue): ForestNode[] {
  const root = withSingleCuts(tree, -Infinity);
  if (isLeaf(root))
    return [{ input: 0, cut: -Infinity, missingHigh: false, low: root.value, high: root.value }];
  const nodes = new Map<Tree, ForestNode>();
  const side = (node: Tree) => (isLeaf(node) ? node.value : nodes.get(node)!);
  for (const node of childrenFirst(root)) {
    if (isLeaf(node)) continue;
    const { input, cuts, missingHigh, low, high } = node;
    nodes.set(node, { input, cut: valueOf(input, cuts[0]), missingHigh, low: side(low), high: side(high) });
  }
  return [...nodes.values()];
}

/** An output as the kernel takes it. */
export const forestSum = ({ base, trees }: Output, valueOf: CutValue = (_, cut) => cut): ForestSum => ({
  base,
  trees: trees.map((tree) => forestNodes(tree, valueOf)),
});

/** The float reference for many events at once: a column of scores for each output, equal to `scoresFor`'s. */
export function columnScorer(
  model: Ensemble,
): (columns: readonly Float64Array[], rows: number) => Float64Array[] {
  const forest = new Forest(
    model.inputs.map(() => ({ toFloat32: model.precision === "float32" })),
    model.outputs.map((output) => forestSum(output)),
  );
  return (columns, rows) => {
    const scores = forest.sums(columns, rows);
    applyLink(model.link, scores);
    return scores;
  };
}
