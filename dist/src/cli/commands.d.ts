import type { Argv } from "yargs";
/** In the order of `--help`. Each command imports its job only when it runs, which keeps start-up short. */
export declare const COMMANDS: readonly ((parser: Argv) => unknown)[];
