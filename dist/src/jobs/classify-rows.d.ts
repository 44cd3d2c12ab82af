import type { Status } from "../cores/pulse/statuses.ts";
import { type Cell } from "../formats/csv-writer.ts";
import type { ParquetColumn } from "../formats/parquet-writer.ts";
import { type TraceBlock } from "../formats/trace-block.ts";
import type { Trace } from "../formats/trace.ts";
import { type ClassifierSetup, type Hit, HitClassifier } from "./classify-hits.ts";
type Column = ParquetColumn & {
    cell(this: void, hit: Hit, row: number): Cell;
};
export declare function hitColumns({ pulse, models }: ClassifierSetup): Column[];
/** The header line of any folder's table. That of 0.2.0 ends before the last columns. */
export declare const ANY_HEADER: RegExp;
/** A channel's traces by species, or by the status that left them without one. */
export type OutcomeCounts = Map<number | Status, number>;
export interface ClassifiedRows {
    readonly outcomes: ReadonlyMap<string, OutcomeCounts>;
    readonly text: Uint8Array | undefined;
    readonly columns: Cell[][] | undefined;
}
export interface RowRequest {
    /** The number of the first trace. */
    readonly first: number;
    readonly asText: boolean;
    readonly asColumns: boolean;
}
export declare function addOutcome(all: Map<string, OutcomeCounts>, channel: string, outcome: number | Status, count?: number): void;
/** Gives the function that makes the rows of a batch. */
export declare function rowMaker(classifier: HitClassifier): (traces: readonly Trace[], request: RowRequest) => ClassifiedRows;
export interface RowTask extends RowRequest {
    /** A serialized `ClassifierSetup`, in shared memory. */
    readonly setup: Uint8Array;
    readonly block: TraceBlock;
}
export interface DoneRows {
    readonly rows: ClassifiedRows;
    /** The block's memory, for another. */
    readonly spare: Uint16Array;
}
export declare function rowsInThread(task: RowTask): unknown;
export {};
