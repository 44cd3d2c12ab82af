import type { Argv } from "yargs";
export declare const driftCommand: (parser: Argv) => Argv<{}>;
