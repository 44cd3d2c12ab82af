import { LANES, type Labels, NO_CLASS, type ShapeTable } from "./table.ts";
import { changed, put, run, workspace } from "./workspace.ts";

export interface Moments {
  readonly count: number;
  readonly mean: Float64Array;
  /** Square, line by line. */
  readonly covariance: Float64Array;
}

/** The mean and covariance of each class of a table's rows. A change of classes costs only the rows that move. */
export class ClassMoments {
  readonly #table: ShapeTable;
  readonly #classes: number;
  readonly #current: number;
  readonly #group: number;
  readonly #sums: number;
  readonly #bytes: number;

  constructor(table: ShapeTable, classes: number) {
    this.#table = table;
    this.#classes = classes;
    this.#bytes = 8 * (table.stride + 2) * table.stride;
    this.#current = put(new Int8Array(table.rows).fill(NO_CLASS));
    this.#group = workspace().allocate(8 * LANES * table.stride);
    this.#sums = workspace().allocate(classes * this.#bytes);
  }

  /** Returns how many rows changed class. */
  assign(labels: Labels): number {
    const { address, rows, columns, stride } = this.#table;
    return run(
      "reassign",
      address,
      rows,
      columns,
      stride,
      this.#classes,
      this.#current,
      labels,
      this.#group,
      this.#sums,
    );
  }

  of(label: number): Moments {
    const { columns, stride } = this.#table;
    const both = new Float64Array((columns + 1) * columns);
    const count = run("meanAndCovariance", this.#sums + label * this.#bytes, columns, stride, changed(both));
    return { count, mean: both.subarray(0, columns), covariance: both.subarray(columns) };
  }
}
