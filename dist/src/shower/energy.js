export function energyOf({ weights, mostHits }, { hits, thresholds }) {
    const n = Math.min(hits, mostHits);
    return weights.reduce((sum, [p0, p1, p2], k) => sum + (p0 + p1 * n + p2 * n * n) * thresholds[k], 0);
}
