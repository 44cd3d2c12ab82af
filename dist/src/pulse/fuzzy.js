// Fuzzy c-means (eq. 1 to 3). Centres are weighted by u^m, as the minimum of eq. 1 requires.
import { randomLcg } from "d3-random";
export const FUZZINESS = 1.2;
const MOST_ROUNDS = 200;
const SETTLED = 1e-4;
export function fuzzyCMeans(table, clusters, options = {}) {
    const { fuzziness = FUZZINESS, start, fixed = [] } = options;
    const random = randomLcg(0.5);
    const u = new Float64Array(table.rows * clusters);
    for (let at = 0; at < u.length; at += clusters) {
        let total = 0;
        for (let j = 0; j < clusters; j++)
            total += u[at + j] = random();
        for (let j = 0; j < clusters; j++)
            u[at + j] /= total;
    }
    let centres = start?.map((centre) => [...centre]) ?? table.fuzzyRound(u, fuzziness).centres;
    for (let round = 0; round < MOST_ROUNDS; round++) {
        const next = table.fuzzyRound(u, fuzziness, centres);
        const previous = centres;
        centres = next.centres.map((centre, j) => (fixed.includes(j) ? previous[j] : centre));
        if (next.change < SETTLED)
            break;
    }
    const memberships = centres.map((_, j) => new Float64Array(table.rows).map((_zero, row) => u[row * clusters + j]));
    return { centres, memberships };
}
/** Each row's cluster of greatest membership. */
export function hardLabels(memberships) {
    const labels = new Int8Array(memberships[0].length);
    for (let j = 1; j < memberships.length; j++) {
        for (let row = 0; row < labels.length; row++)
            if (memberships[j][row] > memberships[labels[row]][row])
                labels[row] = j;
    }
    return labels;
}
