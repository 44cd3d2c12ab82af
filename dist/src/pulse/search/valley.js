// The evidence for two species is a valley between two peaks. A figure of merit is none: any cut through a single
// peak gives one above 1.
import { quantiles } from "../statistics.js";
const BINS_PER_UNIT = 24;
/** The histogram covers scores from -0.5 to 1.5. */
const MARGIN = BINS_PER_UNIT / 2;
const BINS = BINS_PER_UNIT + 2 * MARGIN;
const WIDTHS = [8, 4, 2];
/** A shallow valley needs more evidence, since many places and widths are tried. */
export const convincing = ({ depth, ratio }) => (ratio <= 0.25 && depth >= 3.5) || (ratio <= 0.4 && depth >= 7);
const rank = (valley) => valley.depth + (convincing(valley) ? 1e6 : 0);
export const deeper = (a, b) => rank(a) > rank(b);
/** The deepest valley between 0 and 1. */
export function findValley(scores) {
    const below = new Int32Array(BINS + 1);
    for (let row = 0; row < scores.length; row++) {
        const bin = Math.floor(scores[row] * BINS_PER_UNIT) + MARGIN;
        if (bin >= 0 && bin < BINS)
            below[bin + 1]++;
    }
    for (let bin = 0; bin < BINS; bin++)
        below[bin + 1] += below[bin];
    let best = { cut: 0.5, depth: 0, ratio: 1 };
    for (const width of WIDTHS) {
        const count = (bin) => below[bin + width] - below[bin];
        const fullest = (from, to) => {
            let most = 0;
            for (let bin = from; bin <= to; bin++)
                most = Math.max(most, count(bin));
            return most;
        };
        // From the middle outwards, so that of equal valleys the central one wins.
        for (let step = 0; step < BINS_PER_UNIT - width; step++) {
            const bin = (BINS - width) / 2 + (step % 2 ? (step + 1) / 2 : -step / 2);
            const peak = Math.min(fullest(0, bin - width), fullest(bin + width, BINS - width));
            const floor = count(bin);
            const valley = {
                cut: (bin + width / 2 - MARGIN) / BINS_PER_UNIT,
                depth: (peak - floor) / Math.sqrt(Math.max(peak + floor, 1)),
                ratio: floor / Math.max(peak, 1),
            };
            if (deeper(valley, best))
                best = valley;
        }
    }
    return best;
}
/** The same for values on any scale. */
export function findValleyInRange(values) {
    const [low, high] = quantiles(values, [0.015, 0.985]);
    const valley = findValley(new Float64Array(values).map((value) => (value - low) / (high - low)));
    return { ...valley, cut: low + valley.cut * (high - low) };
}
