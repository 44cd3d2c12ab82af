import type { Argv } from "yargs";
export declare const verifyCommand: (parser: Argv) => Argv<{}>;
