import type { Argv } from "yargs";
import { init } from "../../jobs/init.ts";
import { readerOptions, readerSettings, TRACE_FILES } from "../reader-options.ts";
import { observed, print } from "../terminal.ts";

export default (parser: Argv) =>
  parser.command(
    "init <files..>",
    "Write a commented configuration from files of traces",
    (command) =>
      readerOptions(command)
        .positional("files", TRACE_FILES)
        .option("out", {
          type: "string",
          default: "pidforge.yaml",
          requiresArg: true,
          describe: "The file to write",
        })
        .example("$0 init run042.lmd", "Writes pidforge.yaml, and its JSON Schema for editors"),
    async (argv) => {
      await observed((observer) => init(argv.files, argv.out, { reader: readerSettings(argv), observer }));
      print(
        `Wrote ${argv.out}.\nNext: edit it, then run pidforge build FILES --config ${argv.out} --out DIR`,
      );
    },
  );
