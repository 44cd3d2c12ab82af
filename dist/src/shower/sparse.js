import { Neighbours } from "../kernels/neighbours.js";
/** A cluster is dense if it has more hits, or if it has a larger neighbour or more neighbours within this many mm. */
const SPARSE = { hits: 4, neighbours: 2, reach: 50 };
/** Picks the clusters that are not dense, which are those that may lie on a track. */
export class SparseClusters {
    /** In pads. */
    #reach;
    #neighbours = new Neighbours();
    constructor(pitch) {
        this.#reach = SPARSE.reach / pitch;
    }
    /** `clusters` are sorted by layer. */
    among(clusters) {
        const { xs, ys, weights, sums } = this.#neighbours.points(clusters.length);
        for (let k = 0, first = 0; k < clusters.length; k++) {
            const { layer, hits, x, y } = clusters[k];
            xs[k] = x;
            ys[k] = y;
            weights[k] = hits > SPARSE.hits ? SPARSE.neighbours + 1 : 1;
            if (k + 1 === clusters.length || clusters[k + 1].layer !== layer)
                this.#neighbours.sumNear(first, (first = k + 1), this.#reach);
        }
        return clusters.filter(({ hits }, k) => hits <= SPARSE.hits && sums[k] - 1 <= SPARSE.neighbours);
    }
}
