import type { Argv } from "yargs";
export declare const buildCommand: (parser: Argv) => Argv<{}>;
