import yargs from "yargs";
import { CheckFailure, InputError } from "../support/errors.js";
import { VERSION } from "../support/package.js";
import { commandsFor } from "./commands.js";
import { withFlags } from "./terminal.js";
import { checkOptions, guardDashes, restoreDashes } from "./usage.js";
const HELP_COLUMNS = 110;
/** Runs one command and gives its exit code: 0 done, 1 a check failed, 2 bad input or usage. */
export async function runCommand(args) {
    const parser = yargs()
        .scriptName("pidforge")
        .version(VERSION)
        .locale("en")
        .alias("help", "h")
        .wrap(Math.min(process.stdout.columns || HELP_COLUMNS, HELP_COLUMNS))
        .strict()
        .middleware((argv) => {
        if (argv._.length > 0 && !argv.getYargsCompletions)
            checkOptions(parser, args);
    }, true)
        .middleware(restoreDashes)
        .demandCommand(1, "Name a command; pidforge --help lists them.")
        .recommendCommands()
        .exitProcess(false)
        .fail((message, error) => {
        throw error && error.name !== "YError" ? error : new InputError(message);
    });
    for (const register of await commandsFor(args))
        register(parser);
    parser.completion("completion", "Print a script for bash or zsh that completes commands and options");
    try {
        await parser.parseAsync(guardDashes(args));
        return 0;
    }
    catch (error) {
        if (!(error instanceof InputError || error instanceof CheckFailure))
            throw error;
        process.stderr.write(`pidforge: ${withFlags(error.message)}\n`);
        return error instanceof InputError ? 2 : 1;
    }
}
