import { KernelModule } from "./module.js";
/** Beyond this many pads from layer to layer, a bin of rho no longer fits the kernel's 15 bits. */
export const MAX_PADS_PER_LAYER = 30;
const ANGLES = 100;
/**
 * Finds aligned points in a plane that holds the beam: those within two pads of each other in
 * rho = z cos(theta) + x sin(theta), at one of 100 angles.
 */
export class HoughPlane {
    #module = new KernelModule("hough");
    #shape;
    #inX;
    #points = [];
    #layers = new Float32Array(0);
    #places = new Float32Array(0);
    #members = new Uint32Array(0);
    constructor(shape, axis) {
        this.#inX = axis === "x";
        const { layers, pads, padsPerLayer, fewestLayers } = (this.#shape = shape);
        // From the beam's direction outwards, as far as a line can cross enough layers inside the calorimeter.
        const tilts = Array.from({ length: ANGLES }, (_, k) => ((k % 2 === 0 ? k : -k - 1) * Math.PI) / (2 * ANGLES)).filter((tilt) => Math.abs(Math.tan(tilt)) * padsPerLayer * (fewestLayers - 1) <= pads);
        const origin = Math.ceil(layers * padsPerLayer) + 2;
        const bins = 2 * origin + pads + 32;
        const module = this.#module;
        const angles = module.allocate(8 * tilts.length);
        module.call.setUp(angles, tilts.length, origin, module.allocate(2 * bins), module.allocate(4 * bins * tilts.length));
        const weights = tilts.flatMap((tilt) => [-padsPerLayer * Math.sin(tilt), Math.cos(tilt)]);
        module.view(Float32Array, angles, weights.length).set(weights);
    }
    /** Lets points vote. They are sorted by layer, and their places are in pads. At most `mostStrips` will be searched. */
    vote(points, mostStrips) {
        const count = points.length;
        if (this.#layers.length < count + 4)
            this.#reserve(2 * count + 4);
        this.#points = points;
        const [layers, places] = [this.#layers, this.#places];
        for (let k = 0; k < count + 3; k++) {
            const point = points[Math.min(k, count - 1)];
            layers[k] = point.layer;
            places[k] = this.#inX ? point.x : point.y;
        }
        const scratch = this.#members.byteOffset;
        this.#module.call.vote(layers.byteOffset, places.byteOffset, count, scratch, this.#shape.fewestLayers, mostStrips);
    }
    /** The longest run in the fullest strip that has one and was not searched before. */
    nextRun() {
        const { fewestLayers, longestStep } = this.#shape;
        const [layers, places, members] = [
            this.#layers.byteOffset,
            this.#places.byteOffset,
            this.#members.byteOffset,
        ];
        const length = this.#module.call.nextRun(layers, places, this.#points.length, members, fewestLayers, longestStep);
        if (length === 0)
            return undefined;
        const run = [];
        for (let k = 0; k < length; k++)
            run.push(this.#points[this.#members[k]]);
        return run;
    }
    /** Keeps the point at this place in the list out of later runs. */
    withdraw(point) {
        this.#places[point] = NaN;
    }
    #reserve(points) {
        const [layers, places, members] = [0, 1, 2].map(() => this.#module.allocate(4 * points));
        this.#layers = this.#module.view(Float32Array, layers, points);
        this.#places = this.#module.view(Float32Array, places, points);
        this.#members = this.#module.view(Uint32Array, members, points);
    }
}
