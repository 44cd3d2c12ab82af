import { type RawTrace, type Tally } from "./format.ts";
import { type ReadOptions } from "./trace.ts";
export interface TraceFile {
    readonly path: string;
    readonly format: string;
    /** Complete once the batches have been read. */
    readonly tally: Tally;
    /** To be read, as far as wanted, before the next file is requested. */
    readonly batches: AsyncIterable<RawTrace[]>;
}
interface Entry {
    readonly path: string;
    readonly size: number;
    /** The folder that the user named in its place. */
    readonly folder?: string;
}
/** run.BIN, run_1.BIN, run_2.BIN, run_10.BIN, in any locale. */
export declare function inNaturalOrder(a: string, b: string): number;
export declare const noTraces: (path: string, tally: Tally) => string;
/** Leaves out a folder's earlier output, and its subfolders: CoMPASS keeps the same events in several. */
export declare function entries(path: string): Entry[];
export declare function traceFiles(paths: readonly string[], options: ReadOptions): AsyncGenerator<TraceFile>;
export {};
