import { type Reader } from "./format.ts";
import type { ByteSource } from "./source.ts";
import type { ReadOptions } from "./trace.ts";
/** Tells a file's format from its content. */
export declare function recognise(source: ByteSource, options: ReadOptions): Promise<Reader>;
