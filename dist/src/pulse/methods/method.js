// What every method is given and what it returns. They differ only in their window and weights.
import { ClassMoments } from "../../kernels/cluster.js";
import { Refusal } from "../refusal.js";
import { rowLabels, withoutOutliers } from "../shapes.js";
export const crispMemberships = (labels, species) => Array.from({ length: species }, (_, label) => new Float64Array(labels).map((own) => Number(own === label)));
export const prototypeOf = ({ count, mean, covariance }) => ({
    pulses: count,
    shape: mean,
    spread: covariance.map((line, b) => Math.sqrt(Math.max(line[b], 0))),
});
/** The moments of each species that the search found, outliers left out. */
export function classMoments({ labels: byTrace, species }, shapes) {
    const labels = rowLabels(shapes, byTrace);
    const moments = new ClassMoments(shapes.table, species);
    moments.assign(withoutOutliers(shapes.table, labels, species));
    const classes = Array.from({ length: species }, (_, label) => moments.of(label));
    if (classes.some(({ count }) => count < 3)) {
        throw new Refusal("too-few-pulses", "the window and energy range leave a species with no pulses");
    }
    return { labels, classes };
}
