import { KernelModule } from "./module.js";
let instance;
const kernels = () => (instance ??= new KernelModule("cluster"));
/** Runs `work`, then frees the tables that it made. None of them may be used afterwards. */
export const withTables = (work) => kernels().scoped(work);
export const NO_CLASS = -1;
/** The kernels take this many columns at a time, and this many rows. */
const LANES = 4;
const padded = (count) => Math.ceil(count / LANES) * LANES;
/** Pulse shapes, one to a row, in the kernels' memory. Make them inside `withTables`. */
export class ShapeTable {
    columns;
    stride;
    address;
    rows = 0;
    #values = new Float32Array();
    #capacity;
    constructor(capacity, columns) {
        this.columns = columns;
        this.stride = padded(columns);
        this.#capacity = capacity;
        this.address = kernels().allocate(4 * padded(capacity) * this.stride);
    }
    /** Row r starts at `r * stride`. The view is valid until the next table or kernel call. */
    get values() {
        // Growing the memory detaches a view, which then has no length.
        if (this.#values.length === 0)
            this.#values = kernels().view(Float32Array, this.address, this.#capacity * this.stride);
        return this.#values;
    }
    row(row) {
        return this.values.subarray(row * this.stride, row * this.stride + this.columns);
    }
    push(shape) {
        this.values.set(shape, this.rows++ * this.stride);
    }
    subset(rows) {
        const table = new ShapeTable(rows.length, this.columns);
        for (const row of rows)
            table.push(this.row(row));
        return table;
    }
    /** Each row's scalar product with `weights`. */
    project(weights) {
        return withTables(() => this.#perRow("project", this.#lines(Float64Array, [weights])));
    }
    distancesFrom(centre) {
        return withTables(() => this.#perRow("distances", this.#lines(Float32Array, [centre])));
    }
    /** The weighted variance of each column about `centre` (eq. 7). */
    variances(centre, weights) {
        const module = kernels();
        return withTables(() => {
            const [rowWeights, partial, sums] = [8 * this.rows, 4 * this.stride, 8 * this.stride].map((bytes) => module.allocate(bytes));
            const centreAt = this.#lines(Float32Array, [centre]);
            module.view(Float64Array, rowWeights, this.rows).set(weights);
            module.call.scatter(this.address, this.rows, this.stride, centreAt, rowWeights, partial, sums);
            const total = weights.reduce((sum, weight) => sum + weight, 0);
            return Array.from(module.view(Float64Array, sums, this.columns), (sum) => sum / total);
        });
    }
    /**
     * One round of fuzzy c-means. Where `centres` is given, `memberships` (rows by clusters) is first updated from
     * them. Returns the centres of the memberships, and the largest change of a membership.
     */
    fuzzyRound(memberships, fuzziness, centres) {
        const module = kernels();
        const { rows, stride, columns } = this;
        const clusters = memberships.length / rows;
        return withTables(() => {
            const from = centres ? this.#lines(Float32Array, centres) : 0;
            const [u, partial, sums, sizes] = [8 * rows, 4 * stride, 8 * stride, 8].map((bytes) => module.allocate(bytes * clusters));
            const shared = module.view(Float64Array, u, memberships.length);
            shared.set(memberships);
            const change = module.call.fuzzyRound(this.address, rows, stride, clusters, fuzziness, from, u, partial, sums, sizes);
            memberships.set(shared);
            const next = Array.from(module.view(Float64Array, sizes, clusters), (size, j) => Array.from(module.view(Float64Array, sums + 8 * j * stride, columns), (sum) => sum / (size || 1)));
            return { centres: next, change };
        });
    }
    /** Copies vectors into the kernels' memory, each padded like a row. */
    #lines(type, vectors) {
        const length = vectors.length * this.stride;
        const address = kernels().allocate(type.BYTES_PER_ELEMENT * length);
        const view = kernels().view(type, address, length);
        vectors.forEach((vector, i) => view.set(vector, i * this.stride));
        return address;
    }
    #perRow(kernel, vector) {
        const out = kernels().allocate(8 * this.rows);
        kernels().call[kernel](this.address, this.rows, this.stride, vector, out);
        return kernels().view(Float64Array, out, this.rows).slice();
    }
}
/** The mean and covariance of each class of a table's rows. A change of classes costs only the rows that move. */
export class ClassMoments {
    #table;
    #current;
    #next;
    #sums;
    #size;
    constructor(table, classes) {
        this.#table = table;
        this.#size = (table.stride + 2) * table.stride;
        this.#current = kernels().allocate(table.rows);
        this.#next = kernels().allocate(table.rows);
        this.#sums = kernels().allocate(8 * classes * this.#size);
        kernels().view(Int8Array, this.#current, table.rows).fill(NO_CLASS);
    }
    /** Returns how many rows changed class. */
    assign(labels) {
        const { address, rows, columns, stride } = this.#table;
        kernels().view(Int8Array, this.#next, rows).set(labels);
        return kernels().call.reassign(address, rows, columns, stride, this.#current, this.#next, this.#sums);
    }
    of(label) {
        const { columns, stride } = this.#table;
        const sums = kernels().view(Float64Array, this.#sums + 8 * label * this.#size, this.#size);
        const count = sums[0];
        const mean = [];
        const covariance = [];
        for (let i = 0; i < columns; i++) {
            mean.push(sums[stride + i] / count);
            const line = [];
            for (let k = 0; k <= i; k++) {
                line.push(sums[(i + 2) * stride + k] / count - mean[i] * mean[k]);
                if (k < i)
                    covariance[k].push(line[k]);
            }
            covariance.push(line);
        }
        return { count, mean, covariance };
    }
}
