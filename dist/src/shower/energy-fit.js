import { Matrix, solve } from "ml-matrix";
const TERMS = 3;
/**
 * Minimises the sum of (beam - E)² / beam. With one or two beam energies the weights get as many terms: more would
 * only teach the formula to answer those energies. Undefined if the events with an energy are too few.
 */
export function fitEnergy(pions) {
    const known = pions.filter(({ energy }) => energy > 0);
    const terms = Math.min(TERMS, new Set(known.map(({ energy }) => energy)).size);
    const size = 3 * terms;
    if (known.length <= size)
        return undefined;
    const mostHits = known.reduce((most, { shower }) => Math.max(most, shower.hits), 0);
    const normal = Array.from({ length: size }, () => new Float64Array(size));
    const target = new Float64Array(size);
    const row = new Float64Array(size);
    for (const { shower, energy } of known) {
        // Powers of N / mostHits keep the equations well conditioned.
        row.forEach((_, k) => (row[k] = shower.thresholds[Math.floor(k / terms)] * (shower.hits / mostHits) ** (k % terms)));
        for (let a = 0; a < size; a++) {
            target[a] += row[a];
            for (let b = 0; b < size; b++)
                normal[a][b] += (row[a] * row[b]) / energy;
        }
    }
    const fitted = solve(new Matrix(normal), Matrix.columnVector(target), true).to1DArray();
    const weight = (k, power) => power < terms ? fitted[k * terms + power] / mostHits ** power : 0;
    return { weights: [0, 1, 2].map((k) => [0, 1, 2].map((power) => weight(k, power))), mostHits };
}
