import type { Argv } from "yargs";
export declare const demoCommand: (parser: Argv) => Argv<{}>;
