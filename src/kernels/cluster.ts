import { KernelModule } from "./module.ts";

type Kernel = (...args: number[]) => number;
type Exports = Record<"project" | "distances" | "reassign" | "fuzzyRound" | "scatter", Kernel>;

let instance: KernelModule<Exports> | undefined;
const kernels = () => (instance ??= new KernelModule<Exports>("cluster"));

/** Runs `work`, then frees the tables that it made. None of them may be used afterwards. */
export const withTables = <T>(work: () => T): T => kernels().scoped(work);

/** A class number per row; `NO_CLASS` leaves a row out. */
export type Labels = Int8Array;
export const NO_CLASS = -1;

/** The kernels take this many columns at a time, and this many rows. */
const LANES = 4;
const padded = (count: number) => Math.ceil(count / LANES) * LANES;

/** Pulse shapes, one to a row, in the kernels' memory. Make them inside `withTables`. */
export class ShapeTable {
  readonly columns: number;
  readonly stride: number;
  readonly address: number;
  rows = 0;
  #values: Float32Array = new Float32Array();
  readonly #capacity: number;

  constructor(capacity: number, columns: number) {
    this.columns = columns;
    this.stride = padded(columns);
    this.#capacity = capacity;
    this.address = kernels().allocate(4 * padded(capacity) * this.stride);
  }

  /** Row r starts at `r * stride`. The view is valid until the next table or kernel call. */
  get values(): Float32Array {
    // Growing the memory detaches a view, which then has no length.
    if (this.#values.length === 0)
      this.#values = kernels().view(Float32Array, this.address, this.#capacity * this.stride);
    return this.#values;
  }

  row(row: number): Float32Array {
    return this.values.subarray(row * this.stride, row * this.stride + this.columns);
  }

  push(shape: ArrayLike<number>): void {
    this.values.set(shape, this.rows++ * this.stride);
  }

  subset(rows: readonly number[]): ShapeTable {
    const table = new ShapeTable(rows.length, this.columns);
    for (const row of rows) table.push(this.row(row));
    return table;
  }

  /** Each row's scalar product with `weights`. */
  project(weights: ArrayLike<number>): Float64Array {
    return withTables(() => this.#perRow("project", this.#lines(Float64Array, [weights])));
  }

  distancesFrom(centre: ArrayLike<number>): Float64Array {
    return withTables(() => this.#perRow("distances", this.#lines(Float32Array, [centre])));
  }

  /** The weighted variance of each column about `centre` (eq. 7). */
  variances(centre: ArrayLike<number>, weights: Float64Array): number[] {
    const module = kernels();
    return withTables(() => {
      const [rowWeights, partial, sums] = [8 * this.rows, 4 * this.stride, 8 * this.stride].map((bytes) =>
        module.allocate(bytes),
      );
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
  fuzzyRound(
    memberships: Float64Array,
    fuzziness: number,
    centres?: readonly (readonly number[])[],
  ): { centres: number[][]; change: number } {
    const module = kernels();
    const { rows, stride, columns } = this;
    const clusters = memberships.length / rows;
    return withTables(() => {
      const from = centres ? this.#lines(Float32Array, centres) : 0;
      const [u, partial, sums, sizes] = [8 * rows, 4 * stride, 8 * stride, 8].map((bytes) =>
        module.allocate(bytes * clusters),
      );
      const shared = module.view(Float64Array, u, memberships.length);
      shared.set(memberships);
      const change = module.call.fuzzyRound(
        this.address,
        rows,
        stride,
        clusters,
        fuzziness,
        from,
        u,
        partial,
        sums,
        sizes,
      );
      memberships.set(shared);
      const next = Array.from(module.view(Float64Array, sizes, clusters), (size, j) =>
        Array.from(module.view(Float64Array, sums + 8 * j * stride, columns), (sum) => sum / (size || 1)),
      );
      return { centres: next, change };
    });
  }

  /** Copies vectors into the kernels' memory, each padded like a row. */
  #lines(type: typeof Float32Array | typeof Float64Array, vectors: readonly ArrayLike<number>[]): number {
    const length = vectors.length * this.stride;
    const address = kernels().allocate(type.BYTES_PER_ELEMENT * length);
    const view = kernels().view<Float32Array | Float64Array>(type, address, length);
    vectors.forEach((vector, i) => view.set(vector, i * this.stride));
    return address;
  }

  #perRow(kernel: "project" | "distances", vector: number): Float64Array {
    const out = kernels().allocate(8 * this.rows);
    kernels().call[kernel](this.address, this.rows, this.stride, vector, out);
    return kernels().view(Float64Array, out, this.rows).slice();
  }
}

export interface Moments {
  readonly count: number;
  readonly mean: number[];
  readonly covariance: number[][];
}

/** The mean and covariance of each class of a table's rows. A change of classes costs only the rows that move. */
export class ClassMoments {
  readonly #table: ShapeTable;
  readonly #current: number;
  readonly #next: number;
  readonly #sums: number;
  readonly #size: number;

  constructor(table: ShapeTable, classes: number) {
    this.#table = table;
    this.#size = (table.stride + 2) * table.stride;
    this.#current = kernels().allocate(table.rows);
    this.#next = kernels().allocate(table.rows);
    this.#sums = kernels().allocate(8 * classes * this.#size);
    kernels().view(Int8Array, this.#current, table.rows).fill(NO_CLASS);
  }

  /** Returns how many rows changed class. */
  assign(labels: Labels): number {
    const { address, rows, columns, stride } = this.#table;
    kernels().view(Int8Array, this.#next, rows).set(labels);
    return kernels().call.reassign(address, rows, columns, stride, this.#current, this.#next, this.#sums);
  }

  of(label: number): Moments {
    const { columns, stride } = this.#table;
    const sums = kernels().view(Float64Array, this.#sums + 8 * label * this.#size, this.#size);
    const count = sums[0];
    const mean: number[] = [];
    const covariance: number[][] = [];
    for (let i = 0; i < columns; i++) {
      mean.push(sums[stride + i] / count);
      const line: number[] = [];
      for (let k = 0; k <= i; k++) {
        line.push(sums[(i + 2) * stride + k] / count - mean[i] * mean[k]);
        if (k < i) covariance[k].push(line[k]);
      }
      covariance.push(line);
    }
    return { count, mean, covariance };
  }
}
