import type { Argv } from "yargs";
export declare const generateCommand: (parser: Argv) => Argv<{}>;
