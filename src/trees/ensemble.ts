export interface Leaf {
  readonly value: number;
}

/**
 * An event goes `high` when an odd number of `cuts` are at or below its input. One cut is the plain test
 * `x >= cut`; several describe a set of intervals, which covers categories, equality and "zero is missing".
 */
export interface Split {
  /** An index into the ensemble's inputs. */
  readonly input: number;
  /** Ascending. */
  readonly cuts: readonly number[];
  /** The side that NaN takes. */
  readonly missingHigh: boolean;
  readonly low: Tree;
  readonly high: Tree;
}

export type Tree = Leaf | Split;

/** One sum: `base` plus a leaf of each tree. Learning rates and tree weights are already in the leaves. */
export interface Output {
  readonly name: string;
  readonly base: number;
  readonly trees: readonly Tree[];
}

/** What turns sums into the scores that the model's own library reports. */
export type Link = "identity" | "tanh" | "softmax";

/** The one form into which every trainer's model is brought. */
export interface Ensemble {
  /** Column names. */
  readonly inputs: readonly string[];
  /** Inputs are rounded to this type before they meet a cut. */
  readonly precision: "float32" | "float64";
  /** False if the model has no answer for NaN, as in TMVA. */
  readonly acceptsMissing: boolean;
  /** One for a binary classifier or a regression; else one for each class, or each stage of a cascade. */
  readonly outputs: readonly Output[];
  readonly link: Link;
  /** Present if each output's probability is `sigmoid(logisticSlope * sum)`. */
  readonly logisticSlope?: number;
}

export const isLeaf = (tree: Tree): tree is Leaf => "value" in tree;

/** Every node of a tree, each before its children. */
export function nodesOf(tree: Tree): Tree[] {
  const nodes = [tree];
  for (const node of nodes) if (!isLeaf(node)) nodes.push(node.low, node.high);
  return nodes;
}

export const splitsOf = (tree: Tree): Split[] => nodesOf(tree).filter((node): node is Split => !isLeaf(node));

export const leavesOf = (tree: Tree): number[] =>
  nodesOf(tree)
    .filter(isLeaf)
    .map((leaf) => leaf.value);

export const treesOf = (ensemble: Ensemble): Tree[] => ensemble.outputs.flatMap((output) => output.trees);

export function mapLeaves(tree: Tree, change: (value: number) => number): Tree {
  if (isLeaf(tree)) return { value: change(tree.value) };
  return { ...tree, low: mapLeaves(tree.low, change), high: mapLeaves(tree.high, change) };
}
