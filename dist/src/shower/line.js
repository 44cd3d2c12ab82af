/** The unweighted least-squares line through points, x and y against the layer; along the beam if they share a layer. */
export class Line {
    #x = NaN;
    #y = NaN;
    #slopeX = NaN;
    #slopeY = NaN;
    constructor(points) {
        let z = 0, zz = 0, x = 0, zx = 0, y = 0, zy = 0;
        for (const point of points) {
            z += point.layer;
            zz += point.layer * point.layer;
            x += point.x;
            zx += point.layer * point.x;
            y += point.y;
            zy += point.layer * point.y;
        }
        const count = points.length;
        const spread = count * zz - z * z;
        this.#slopeX = spread === 0 ? 0 : (count * zx - z * x) / spread;
        this.#slopeY = spread === 0 ? 0 : (count * zy - z * y) / spread;
        this.#x = (x - this.#slopeX * z) / count;
        this.#y = (y - this.#slopeY * z) / count;
    }
    /** Within the point's layer, in pads². */
    squaredDistance({ layer, x, y }) {
        const dx = x - this.#x - this.#slopeX * layer;
        const dy = y - this.#y - this.#slopeY * layer;
        return dx * dx + dy * dy;
    }
}
