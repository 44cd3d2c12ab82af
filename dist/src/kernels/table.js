import { zeros } from "../support/scratch.js";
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
    constructor(capacity, columns, address) {
        this.columns = columns;
        this.stride = padded(columns);
        // The kernels read whole groups, also of a part that starts within one. Those rows have no weight, but must be numbers.
        this.address = address ?? workspace().allocate(4 * (capacity + LANES) * this.stride);
    }
    static ofColumn(values) {
        const table = new ShapeTable(values.length, 1);
        const cells = workspace().view(Float32Array, table.address, (table.rows = values.length) * table.stride);
        for (let row = 0; row < values.length; row++)
            cells[row * table.stride] = values[row];
        return table;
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
    /** Rows [from, to), in the same memory. */
    part(from, to) {
        const table = new ShapeTable(to - from, this.columns, this.addressOf(from));
        table.rows = to - from;
        return table;
    }
    subset(rows) {
        const table = new ShapeTable(rows.length, this.columns);
        table.rows = rows.length;
        run("copyRows", this.address, this.stride, rows, rows.length, table.address);
        return table;
    }
    /** `offset + scale *` each row's scalar product with `weights`. */
    project(weights, scale = 1, offset = 0) {
        const products = zeros(this.rows);
        run("project", this.address, this.rows, this.stride, weights, scale, offset, changed(products));
        return products;
    }
    distancesFrom(centre) {
        const distances = zeros(this.rows);
        run("distances", this.address, this.rows, this.stride, new Float32Array(centre), changed(distances));
        return distances;
    }
    /** Each column's sum of weight * (row - centre)^power. */
    columnSums(weights, centre = zeros(this.columns), power = 1) {
        const { address, rows, stride } = this;
        const [sums, partial] = [zeros(this.columns), new Float32Array(stride)];
        run("columnSums", address, rows, stride, new Float32Array(centre), weights, power - 1, partial, changed(sums));
        return sums;
    }
    /** The sum of weight * row * row', square and line by line. */
    outerProducts(weights) {
        const { address, rows, columns, stride } = this;
        const lower = zeros(columns * stride);
        run("outerProducts", address, rows, columns, stride, weights, new Float32Array(lower), changed(lower));
        const square = zeros(columns * columns);
        for (let i = 0; i < columns; i++)
            for (let k = 0; k <= i; k++)
                square[i * columns + k] = square[k * columns + i] = lower[i * stride + k];
        return square;
    }
    /** Fills `squares` with each row's squared Mahalanobis distance from 0. Gives the logarithm of the determinant. */
    mahalanobis(covariance, squares) {
        const { address, rows, columns, stride } = this;
        const inverse = new Float32Array(columns * stride);
        return run("mahalanobis", address, rows, columns, stride, covariance, inverse, changed(squares));
    }
    /** The normal equations of a curve through the rows; see assembly/calibration/curves.ts. */
    knotSums(places, weights, knots) {
        const { address, rows, columns, stride } = this;
        const [sums, products] = [zeros(knots * stride), zeros(2 * knots)];
        run("knotSums", address, rows, stride, places, weights, changed(sums), changed(products));
        const lines = Array.from({ length: knots }, (_, knot) => sums.subarray(knot * stride, knot * stride + columns));
        return { sums: lines, products };
    }
    /** Each row less a curve, which has one line for each knot. */
    residuals(places, curve) {
        const table = new ShapeTable(this.rows, this.columns);
        const lines = new Float32Array(curve.length * this.stride);
        curve.forEach((line, knot) => lines.set(line, knot * this.stride));
        run("residuals", this.address, (table.rows = this.rows), this.stride, places, lines, table.address);
        return table;
    }
    /** Takes its factor times `line` from each row. */
    subtract(factors, line) {
        const cells = workspace().view(Float32Array, this.address, this.rows * this.stride);
        for (let row = 0; row < this.rows; row++)
            for (let k = 0; k < this.columns; k++)
                cells[row * this.stride + k] -= factors[row] * line[k];
    }
    /** NaN without rows. */
    columnMedians(rows) {
        const medians = zeros(this.columns).fill(Number.NaN);
        if (rows.length === 0)
            return medians;
        return withTables(() => {
            const scratch = workspace().reserve(8 * rows.length);
            run("columnMedians", this.address, this.columns, this.stride, rows, rows.length, scratch, changed(medians));
            return medians;
        });
    }
}
