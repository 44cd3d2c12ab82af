import type { Argv } from "yargs";
export declare const showersCommand: (parser: Argv) => Argv<{}>;
