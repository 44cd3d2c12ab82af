import { type Labels, type ShapeTable } from "./table.ts";
export interface Moments {
    readonly count: number;
    readonly mean: Float64Array;
    /** Square, line by line. */
    readonly covariance: Float64Array;
}
/** The mean and covariance of each class of a table's rows. A change of classes costs only the rows that move. */
export declare class ClassMoments {
    #private;
    constructor(table: ShapeTable, classes: number);
    /** Returns how many rows changed class. */
    assign(labels: Labels): number;
    of(label: number): Moments;
}
