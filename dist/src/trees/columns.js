import { Forest } from "../kernels/forest.js";
import { childrenFirst, isLeaf, withSingleCuts } from "./ensemble.js";
import { applyLink } from "./evaluate.js";
function forestNodes(tree, valueOf) {
    const root = withSingleCuts(tree, -Infinity);
    if (isLeaf(root))
        return [{ input: 0, cut: -Infinity, missingHigh: false, low: root.value, high: root.value }];
    const nodes = new Map();
    const side = (node) => (isLeaf(node) ? node.value : nodes.get(node));
    for (const node of childrenFirst(root)) {
        if (isLeaf(node))
            continue;
        const { input, cuts, missingHigh, low, high } = node;
        nodes.set(node, { input, cut: valueOf(input, cuts[0]), missingHigh, low: side(low), high: side(high) });
    }
    return [...nodes.values()];
}
/** An output as the kernel takes it. */
export const forestSum = ({ base, trees }, valueOf = (_, cut) => cut) => ({
    base,
    trees: trees.map((tree) => forestNodes(tree, valueOf)),
});
/** The float reference for many events at once: a column of scores for each output, equal to `scoresFor`'s. */
export function columnScorer(model) {
    const forest = new Forest(model.inputs.map(() => ({ toFloat32: model.precision === "float32" })), model.outputs.map((output) => forestSum(output)));
    return (columns, rows) => {
        const scores = forest.sums(columns, rows);
        applyLink(model.link, scores);
        return scores;
    };
}
