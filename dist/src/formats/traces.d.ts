import type { ReadOptions, Trace } from "./trace.ts";
/**
 * Streams the traces of files and folders of any known format, in file order, as counts of the core's ADC.
 * A batch is never empty, and is valid until the next is requested.
 */
export declare function readTraces(files: readonly string[], options?: ReadOptions): AsyncGenerator<Trace[]>;
