import { isLeaf } from "./ensemble.js";
export function goesHigh(split, x) {
    if (Number.isNaN(x))
        return split.missingHigh;
    let passed = 0;
    while (passed < split.cuts.length && x >= split.cuts[passed])
        passed++;
    return passed % 2 === 1;
}
/** The leaf that an event reaches; its inputs are compared as they are given. */
export function leafFor(tree, event) {
    let node = tree;
    while (!isLeaf(node))
        node = goesHigh(node, event[node.input]) ? node.high : node.low;
    return node.value;
}
/** One event's sums, before the link. */
export function sumsFor(ensemble, event) {
    const inputs = ensemble.precision === "float32" ? Float32Array.from(event) : event;
    return ensemble.outputs.map(({ base, trees }) => trees.reduce((sum, tree) => sum + leafFor(tree, inputs), base));
}
/** Turns columns of sums, one for each output, into scores, in place. */
export function applyLink(link, columns) {
    if (link === "identity")
        return;
    for (let row = 0; row < columns[0].length; row++) {
        if (link === "tanh") {
            for (const column of columns)
                column[row] = Math.tanh(column[row]);
            continue;
        }
        let largest = -Infinity;
        let total = 0;
        for (const column of columns)
            largest = Math.max(largest, column[row]);
        for (const column of columns)
            total += column[row] = Math.exp(column[row] - largest);
        for (const column of columns)
            column[row] /= total;
    }
}
/** The float reference: one event's scores, one for each output, as the model's own library gives them. */
export function scoresFor(ensemble, event) {
    const columns = sumsFor(ensemble, event).map((sum) => Float64Array.of(sum));
    applyLink(ensemble.link, columns);
    return columns.map((column) => column[0]);
}
