import type { Argv } from "yargs";
export declare const trainCommand: (parser: Argv) => Argv<{}>;
