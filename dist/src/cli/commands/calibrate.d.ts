import type { Argv } from "yargs";
export declare const calibrateCommand: (parser: Argv) => Argv<{}>;
