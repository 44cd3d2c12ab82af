import type { Argv } from "yargs";
export declare const bdtCommand: (parser: Argv) => Argv<{}>;
