import type { Argv } from "yargs";
import type { ReaderSettings } from "../formats/trace.ts";
/** Adds the options that every command which reads traces has. */
export declare const readerOptions: <T>(parser: Argv<T>) => Argv<import("yargs").Omit<T, "dataset" | "lmd-skip-words" | "record-length"> & import("yargs").InferredOptionTypes<{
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
    "lmd-skip-words": {
        type: "number";
        group: string;
        describe: string;
    };
}>>;
export declare const readerSettings: ({ recordLength, dataset, lmdSkipWords }: ReaderSettings) => ReaderSettings;
