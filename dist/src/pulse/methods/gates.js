import { speciesPairs } from "../datapath.js";
import { between } from "../fisher.js";
import { extractShapes } from "../shapes.js";
import { thin } from "../statistics.js";
import { gradedEdges, roomAfter, segmentsOf, withWindow } from "../window.js";
import { classMoments, crispMemberships, prototypeOf } from "./method.js";
const MOST_SEARCHED = 2000;
/** A Q2 that scatters by more than this share of itself makes a ratio with wild tails. */
const MOST_Q2_SCATTER = 0.15;
/** The mean and covariance of any two gates' charges, each in constant time, from running sums of a class's moments. */
class Charges {
    #means;
    #covariances;
    #size;
    constructor({ mean, covariance }, segments) {
        const size = (this.#size = segments.length + 1);
        this.#means = new Float64Array(size);
        this.#covariances = new Float64Array(size * size);
        segments.forEach((length, i) => {
            this.#means[i + 1] = this.#means[i] + length * mean[i];
            let line = 0;
            segments.forEach((other, k) => {
                line += length * other * covariance[i][k];
                this.#covariances[(i + 1) * size + k + 1] = this.#covariances[i * size + k + 1] + line;
            });
        });
    }
    mean(gate) {
        return this.#means[gate[1]] - this.#means[gate[0]];
    }
    covariance(a, b) {
        const [sums, from, to] = [this.#covariances, a[0] * this.#size, a[1] * this.#size];
        return sums[to + b[1]] - sums[to + b[0]] - sums[from + b[1]] + sums[from + b[0]];
    }
    /** For one Q2: the mean of Q1 / Q2 and its standard deviation to first order, for every Q1. */
    ratios(gates, q2) {
        const [means, sigmas] = [new Float64Array(gates.length), new Float64Array(gates.length)];
        const [scale, own] = [1 / this.mean(q2), this.covariance(q2, q2)];
        for (let i = 0; i < gates.length; i++) {
            const ratio = (means[i] = this.mean(gates[i]) * scale);
            const variance = this.covariance(gates[i], gates[i]) - 2 * ratio * this.covariance(gates[i], q2) + ratio * ratio * own;
            sigmas[i] = Math.sqrt(Math.max(variance, 1e-12)) * scale;
        }
        return { means, sigmas };
    }
}
/** Tries every pair of gates on a graded grid, for the best figure of merit of the worst pair of species. */
function searchGates(task) {
    const { preparation, settings } = task;
    const edges = gradedEdges(task, settings.window?.before ?? preparation.before, settings.window?.after ?? roomAfter(task, preparation));
    const shapes = extractShapes(task.traces, thin(task.inRange, MOST_SEARCHED), withWindow(preparation, edges, "gate"));
    const charges = classMoments(task, shapes).classes.map((moments) => new Charges(moments, segmentsOf(edges)));
    const gates = edges.flatMap((_, to) => Array.from({ length: to }, (_edge, from) => [from, to]));
    const whole = [0, edges.length - 1];
    // The core needs a normaliser larger than any sample of the window, which a tenth of the whole charge is.
    const steady = (q2) => charges.every((own) => own.mean(q2) > own.mean(whole) / 10 && own.covariance(q2, q2) < (MOST_Q2_SCATTER * own.mean(q2)) ** 2);
    let best = { merit: 0, q1: [0, 1], q2: whole };
    for (const q2 of gates.filter(steady)) {
        const ratios = charges.map((own) => own.ratios(gates, q2));
        const merits = new Float64Array(gates.length).fill(Infinity);
        for (const [lower, higher] of speciesPairs(task.species)) {
            const [a, b] = [ratios[lower], ratios[higher]];
            for (let i = 0; i < gates.length; i++)
                merits[i] = Math.min(merits[i], Math.abs(a.means[i] - b.means[i]) / (a.sigmas[i] + b.sigmas[i]));
        }
        for (let i = 0; i < gates.length; i++)
            if (merits[i] > best.merit)
                best = { merit: merits[i], q1: gates[i], q2 };
    }
    // Segments after both gates would only lengthen the window.
    return { edges: edges.slice(0, Math.max(best.q1[1], best.q2[1]) + 1), q1: best.q1, q2: best.q2 };
}
function givenGates(task, { q1, q2 }) {
    const limits = [q1[0], q1[1] + 1, q2[0], q2[1] + 1];
    const graded = gradedEdges(task, Math.max(task.preparation.before, -Math.min(...limits)), Math.max(...limits, 1));
    const edges = [...new Set([...graded, ...limits])].sort((a, b) => a - b);
    const [a, b, c, d] = limits.map((limit) => edges.indexOf(limit));
    return { edges, q1: [a, b], q2: [c, d] };
}
export function fitGates(task) {
    const { edges, q1, q2 } = task.settings.gates ? givenGates(task, task.settings.gates) : searchGates(task);
    const frontEnd = withWindow(task.preparation, edges, "gate", { longGate: q2, shortGate: q1 });
    const shapes = extractShapes(task.traces, task.inRange, frontEnd);
    const { labels, classes } = classMoments(task, shapes);
    const weights = frontEnd.segments.map((length, b) => (b >= q1[0] && b < q1[1] ? length : 0));
    return {
        shapes,
        memberships: crispMemberships(labels, task.species),
        prototypes: classes.map(prototypeOf),
        discriminants: speciesPairs(task.species).map(([a, b]) => between(weights, classes[a].mean, classes[b].mean)),
    };
}
