// Where noise blends two bands, the data no longer say where each lies or how many pulses it has, and the smaller one
// would wander off to mend the larger one's tails. There it keeps the offset and the share that it last showed clearly.
import { mapped } from "../../support/scratch.js";
import { clamp, difference, plus, scaled } from "../statistics.js";
/** In standard deviations. */
const SHOULDER = 1;
/** From 0 to 1. The rarer a band, the further out it must lie to be seen beside the other's tail. */
function clearness(distance, odds) {
    return clamp((distance - 1 - Math.sqrt(2 * Math.log(1 + odds))) / 2, 0, 1);
}
export function continueThroughNoise(a, b, distance) {
    const clear = mapped(a.counts, (count, knot) => {
        const odds = Math.abs(Math.log((count + 1) / (b.counts[knot] + 1)));
        return clearness(distance(difference(b.curve[knot], a.curve[knot]), knot), Math.exp(odds));
    });
    const best = clear.lastIndexOf(Math.max(...clear));
    if (clear[best] < 0.5)
        return;
    for (const step of [-1, 1]) {
        for (let last = best, knot = best + step; knot in clear; last = knot, knot += step) {
            // Noise hides a band only at lower energies. Higher up, one that has ended may have wandered onto the other.
            const weightOf = ({ counts }) => counts[knot] + (step < 0 ? counts[last] / 5 : 0);
            const [minor, major] = weightOf(a) < weightOf(b) ? [a, b] : [b, a];
            const both = a.counts[knot] + b.counts[knot];
            const expected = minor.counts[last] * Math.min(1, both / (a.counts[last] + b.counts[last] + 1e-9));
            const kept = plus(major.curve[knot], 1, difference(minor.curve[last], major.curve[last]));
            minor.curve[knot] = plus(scaled(kept, 1 - clear[knot]), clear[knot], minor.curve[knot]);
            // The kept offset lets the pulses tell that the band ends, for as long as noise leaves a shoulder.
            const seen = Math.max(clear[knot], clamp((distance(difference(kept, major.curve[knot]), knot) - SHOULDER) / 2, 0, 1));
            const trusted = minor.counts[knot] < expected ? seen : clear[knot];
            minor.counts[knot] = expected + trusted * (minor.counts[knot] - expected);
            major.counts[knot] = both - minor.counts[knot];
        }
    }
}
