import { KernelModule } from "./module.js";
/** Weighs the neighbours of points in a plane. */
export class Neighbours {
    #module = new KernelModule("neighbours");
    #points = this.#reserve(0);
    /** The arrays for so many points, of which the caller fills all but `sums`. */
    points(count) {
        if (this.#points.xs.length <= count)
            this.#points = this.#reserve(2 * count);
        return this.#points;
    }
    /** Fills `sums` for the points [from, to), from those among them that lie within `reach` in x and y. Each is its own neighbour. */
    sumNear(from, to, reach) {
        const { xs, ys, weights, sums } = this.#points;
        this.#module.call.sumNear(xs.byteOffset, ys.byteOffset, weights.byteOffset, from, to, reach, sums.byteOffset);
    }
    #reserve(count) {
        const addresses = [0, 1, 2, 3].map(() => this.#module.allocate(8 * (count + 1)));
        const [xs, ys, weights, sums] = addresses.map((address) => this.#module.view(Float64Array, address, count + 1));
        return { xs, ys, weights, sums };
    }
}
