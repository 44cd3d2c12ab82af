import type { Argv } from "yargs";
/** Checks the words as typed: after parsing, a repeated or malformed number can no longer be told. */
export declare function checkOptions(parser: Argv, args: readonly string[]): void;
