import { type RawTrace, type Tally } from "./format.ts";
import type { ByteSource } from "./source.ts";
import type { ReadOptions } from "./trace.ts";
export declare function readHdf5(source: ByteSource, options: ReadOptions, tally: Tally): AsyncGenerator<RawTrace[]>;
