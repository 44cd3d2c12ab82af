// Choosing and picking rows. Each loop is short and sees one type of array, so it is compiled soon and only once.
import { NO_CLASS } from "../kernels/table.js";
import { zeroIntegers, zeros } from "../support/scratch.js";
export function allRows(count) {
    const rows = zeroIntegers(count);
    for (let row = 0; row < count; row++)
        rows[row] = row;
    return rows;
}
/** Both ends are included. */
export function countBetween(values, from, to) {
    let count = 0;
    for (let row = 0; row < values.length; row++)
        count += +(values[row] >= from) & +(values[row] <= to);
    return count;
}
export function rowsBetween(values, from, to) {
    const rows = zeroIntegers(values.length);
    let count = 0;
    for (let row = 0; row < values.length; row++) {
        rows[count] = row;
        count += +(values[row] >= from) & +(values[row] <= to);
    }
    return rows.subarray(0, count);
}
export function rowsOf(labels, label) {
    const rows = zeroIntegers(labels.length);
    let count = 0;
    for (let row = 0; row < labels.length; row++) {
        rows[count] = row;
        count += +(labels[row] === label);
    }
    return rows.subarray(0, count);
}
export function pick(values, rows) {
    const picked = zeros(rows.length);
    for (let i = 0; i < rows.length; i++)
        picked[i] = values[rows[i]];
    return picked;
}
export function pickRows(values, rows) {
    const picked = zeroIntegers(rows.length);
    for (let i = 0; i < rows.length; i++)
        picked[i] = values[rows[i]];
    return picked;
}
export function pickLabels(labels, rows) {
    const picked = new Int8Array(rows.length);
    for (let i = 0; i < rows.length; i++)
        picked[i] = labels[rows[i]];
    return picked;
}
/** The reverse of `pick`: `values` go to `rows` of `target`, which is returned. */
export function place(target, rows, values) {
    for (let i = 0; i < rows.length; i++)
        target[rows[i]] = values[i];
    return target;
}
/** 1 at `rows`, and 0 at the others of `count`. */
export const marked = (count, rows) => place(zeros(count), rows, zeros(rows.length).fill(1));
export function placeLabels(target, rows, labels) {
    for (let i = 0; i < rows.length; i++)
        target[rows[i]] = labels[i];
    return target;
}
export const setLabel = (target, rows, label) => placeLabels(target, rows, new Int8Array(rows.length).fill(label));
/** Those of `count` rows that are not among `rows`. */
export const otherRows = (count, rows) => rowsOf(setLabel(new Int8Array(count), rows, 1), 0);
export const unlabelled = (count) => new Int8Array(count).fill(NO_CLASS);
/** The labels of `rows` alone. */
export const labelsAt = (labels, rows) => placeLabels(unlabelled(labels.length), rows, pickLabels(labels, rows));
/** 1 above the cut, else 0. */
export function cutAt(values, cut) {
    const labels = new Int8Array(values.length);
    for (let row = 0; row < labels.length; row++)
        labels[row] = +(values[row] > cut);
    return labels;
}
/** At most `most` of the rows, evenly spread, so that a file sorted by class keeps its proportions. */
export function thin(rows, most) {
    if (rows.length <= most)
        return rows;
    const kept = zeroIntegers(most);
    for (let i = 0; i < most; i++) {
        const from = Math.floor((i * rows.length) / most);
        const to = Math.floor(((i + 1) * rows.length) / most);
        // Golden-ratio jitter within each stride keeps an alternating file from losing every other row.
        const jitter = i * 0.6180339887;
        kept[i] = rows[from + Math.floor((jitter - Math.floor(jitter)) * (to - from))];
    }
    return kept;
}
/** The rows by rising value. Values must be positive; those within a millionth may keep their order. */
export function rowsInOrder(values) {
    // With the row in each double's low half, the built-in sort needs no comparison function.
    const keys = values.slice();
    const halves = new Int32Array(keys.buffer);
    for (let row = 0; row < keys.length; row++)
        halves[2 * row] = row;
    keys.sort();
    const rows = zeroIntegers(keys.length);
    for (let i = 0; i < rows.length; i++)
        rows[i] = halves[2 * i];
    return rows;
}
/** 0, 1, ... for each species. */
export const perSpecies = (species, each) => Array.from({ length: species }, (_, label) => each(label));
/** Each row's greatest line. */
export function greatestLines(lines) {
    const labels = new Int8Array(lines[0].length);
    for (let j = 1; j < lines.length; j++)
        for (let row = 0; row < labels.length; row++)
            if (lines[j][row] > lines[labels[row]][row])
                labels[row] = j;
    return labels;
}
