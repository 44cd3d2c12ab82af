import type { Argv } from "yargs";
export declare const synthCommand: (parser: Argv) => Argv<{}>;
