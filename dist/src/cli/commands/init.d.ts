import type { Argv } from "yargs";
export declare const initCommand: (parser: Argv) => Argv<{}>;
