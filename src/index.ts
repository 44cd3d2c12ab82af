export { chooseConversion } from "./formats/conversion.ts";
export { writeLmd } from "./formats/lmd/write.ts";
export { type Column, openTable, type Table, type TableBatch } from "./formats/table/table.ts";
export type { ReaderSettings, ReadOptions, SampleConversion, Trace } from "./formats/trace.ts";
export { readTraces } from "./formats/traces.ts";
export { type ChannelSummary, inspect, type Inspection, type InspectOptions } from "./jobs/inspect.ts";
export { CheckFailure, InputError } from "./support/errors.ts";
export type { Observer } from "./support/progress.ts";
