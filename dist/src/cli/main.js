import { setFlagsFromString } from "node:v8";
import { runCommand } from "./run.js";
// A batch's objects all live until it ends. The engine may take that for long life, and make every later batch in the
// part of its heap that is slow to collect.
setFlagsFromString("--no-allocation-site-pretenuring");
// A reader that has seen enough, such as head, closes the pipe; the job goes on and keeps its exit code.
let unwritten = false;
process.stderr.on("error", () => { });
process.stdout.on("error", (error) => {
    if (error.code === "EPIPE" || unwritten)
        return;
    unwritten = true;
    process.stderr.write(`pidforge: the results could not be written (${error.message})\n`);
    process.on("exit", () => (process.exitCode = 2));
});
process.exitCode = await runCommand(process.argv.slice(2));
