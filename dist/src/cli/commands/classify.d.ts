import type { Argv } from "yargs";
export declare const classifyCommand: (parser: Argv) => Argv<{}>;
