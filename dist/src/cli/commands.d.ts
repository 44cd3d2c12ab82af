import type { Argv } from "yargs";
type Register = (parser: Argv) => unknown;
interface Commands {
    readonly [name: string]: (() => Promise<{
        default: Register;
    }>) | {
        describe: string;
        commands: Commands;
    };
}
/** Loads the command that the first words name, so that it need not wait for the others' code; or else all. */
export declare function commandsFor([first, ...rest]: readonly string[], commands?: Commands): Promise<Register[]>;
export {};
