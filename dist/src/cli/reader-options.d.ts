import type { Argv } from "yargs";
import type { ReaderSettings } from "../formats/trace.ts";
export declare const TRACE_FILES: {
    readonly type: "string";
    readonly array: true;
    readonly demandOption: true;
    readonly describe: "Files or folders of traces";
};
/** Adds the options that every command which reads traces has. */
export declare const readerOptions: <T>(parser: Argv<T>) => Argv<import("yargs").Omit<T, "channel" | "dataset" | "lmd-skip-words" | "record-length" | "subevents" | "traces-in"> & import("yargs").InferredOptionTypes<{
    "record-length": {
        type: "number";
        group: string;
        describe: string;
    };
    dataset: {
        type: "string";
        group: string;
        describe: string;
    };
    "traces-in": {
        choices: readonly ["rows", "columns"];
        group: string;
        describe: string;
    };
    channel: {
        type: "string";
        group: string;
        describe: string;
    };
    subevents: {
        type: "string";
        group: string;
        describe: string;
    };
    "lmd-skip-words": {
        type: "number";
        group: string;
        describe: string;
    };
}>>;
export declare function readerSettings(argv: ReaderSettings): ReaderSettings;
