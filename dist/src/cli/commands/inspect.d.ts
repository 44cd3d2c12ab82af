import type { Argv } from "yargs";
export declare const inspectCommand: (parser: Argv) => Argv<{}>;
