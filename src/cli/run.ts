import yargs from "yargs";
import { CheckFailure, InputError } from "../support/errors.ts";
import { VERSION } from "../support/package.ts";
import { COMMANDS } from "./commands.ts";

/** Runs one command and gives its exit code: 0 done, 1 a check failed, 2 bad input or usage. */
export async function run(args: readonly string[]): Promise<number> {
  const parser = yargs()
    .scriptName("pidforge")
    .version(VERSION)
    .strict()
    .demandCommand(1, "Name a command; pidforge --help lists them.")
    .recommendCommands()
    .exitProcess(false)
    .fail((message, error) => {
      throw error && error.name !== "YError" ? error : new InputError(message);
    });
  for (const register of COMMANDS) register(parser);
  try {
    await parser.parseAsync(args);
    return 0;
  } catch (error) {
    if (!(error instanceof InputError || error instanceof CheckFailure)) throw error;
    process.stderr.write(`pidforge: ${error.message}\n`);
    return error instanceof InputError ? 2 : 1;
  }
}
