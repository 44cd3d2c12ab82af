import { changed, run, withTables, workspace } from "./workspace.js";
export const NO_CLASS = -1;
/** The kernels take this many columns at a time, and this many rows. */
export const LANES = 4;
export const padded = (count) => Math.ceil(count / LANES) * LANES;
/** Pulse shapes as float32 rows in the workspace. Make them inside `withTables`. */
export class ShapeTable {
    columns;
    stride;
    address;
    rows = 0;
    constructor(capacity, columns) {
        this.columns = columns;
        this.stride = padded(columns);
        this.address = workspace().reserve(4 * padded(capacity) * this.stride);
    }
    addressOf(row) {
        return this.address + 4 * row * this.stride;
    }
    /** The view is valid until the next table or kernel call. */
    row(row) {
        return workspace().view(Float32Array, this.addressOf(row), this.columns);
    }
    push(shape) {
        workspace()
            .view(Float32Array, this.addressOf(this.rows++), this.stride)
            .fill(0)
            .set(shape);
    }
    subset(rows) {
        const table = new ShapeTable(rows.length, this.columns);
        table.rows = rows.length;
        run("copyRows", this.address, this.stride, rows, rows.length, table.address);
        return table;
    }
    /** `offset + scale *` each row's scalar product with `weights`. */
    project(weights, scale = 1, offset = 0) {
        const products = new Float64Array(this.rows);
        run("project", this.address, this.rows, this.stride, weights, scale, offset, changed(products));
        return products;
    }
    distancesFrom(centre) {
        const distances = new Float64Array(this.rows);
        run("distances", this.address, this.rows, this.stride, new Float32Array(centre), changed(distances));
        return distances;
    }
    /** Each column's sum of weight * (row - centre)^power. */
    columnSums(weights, centre = new Float64Array(this.columns), power = 1) {
        const { address, rows, stride } = this;
        const [sums, partial] = [new Float64Array(this.columns), new Float32Array(stride)];
        run("columnSums", address, rows, stride, new Float32Array(centre), weights, power - 1, partial, changed(sums));
        return sums;
    }
    /** NaN without rows. */
    columnMedians(rows) {
        const medians = new Float64Array(this.columns).fill(Number.NaN);
        if (rows.length === 0)
            return medians;
        return withTables(() => {
            const scratch = workspace().reserve(8 * rows.length);
            run("columnMedians", this.address, this.columns, this.stride, rows, rows.length, scratch, changed(medians));
            return medians;
        });
    }
}
