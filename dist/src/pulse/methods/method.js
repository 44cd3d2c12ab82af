// What every method is given and what it returns. They differ only in their window and weights.
import { ClassMoments } from "../../kernels/moments.js";
import { Refusal } from "../refusal.js";
import { perSpecies, place, rowsOf } from "../rows.js";
import { rowLabels, withoutOutliers } from "../shapes.js";
import { filled } from "../statistics.js";
export const crispMemberships = (labels, species) => perSpecies(species, (label) => {
    const rows = rowsOf(labels, label);
    return place(new Float64Array(labels.length), rows, filled(rows.length, 1));
});
export const prototypeOf = ({ count, mean, covariance }) => ({
    pulses: count,
    shape: mean,
    spread: mean.map((_, b) => Math.sqrt(Math.max(covariance[b * (mean.length + 1)], 0))),
});
/** The moments of each species that the search found, outliers left out. */
export function classMoments({ labels: byTrace, species }, shapes) {
    const labels = rowLabels(shapes, byTrace);
    const moments = new ClassMoments(shapes.table, species);
    moments.assign(withoutOutliers(shapes.table, labels, species));
    const classes = perSpecies(species, (label) => moments.of(label));
    if (classes.some(({ count }) => count < 3)) {
        throw new Refusal("too-few-pulses", "the window and energy range leave a species with no pulses");
    }
    return { labels, classes };
}
