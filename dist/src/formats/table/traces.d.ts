import { type Reader } from "../format.ts";
import type { ByteSource } from "../source.ts";
import type { ReadOptions } from "../trace.ts";
export declare function recogniseTraceTable(source: ByteSource, options: ReadOptions): Promise<Reader>;
