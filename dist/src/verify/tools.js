import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CheckFailure, InputError } from "../support/errors.js";
const LINES_SHOWN = 12;
/** A temporary folder in which HDL tools from PATH are run, without a shell. */
export class Workbench {
    path;
    constructor(path) {
        this.path = path;
    }
    /** Runs `work` in a new folder, and removes it afterwards. */
    static async use(work) {
        const path = await mkdtemp(join(tmpdir(), "pidforge-"));
        try {
            return await work(new Workbench(path));
        }
        finally {
            await rm(path, { recursive: true, force: true });
        }
    }
    async write(files) {
        for (const [name, content] of files)
            await writeFile(join(this.path, name), content);
    }
    /** `minutes` limits a tool that may never finish. */
    attempt(tool, args, minutes = 0) {
        return new Promise((resolve, reject) => {
            execFile(tool, args, { cwd: this.path, maxBuffer: Infinity, timeout: 60_000 * minutes }, (error, stdout, stderr) => {
                if (error?.code === "ENOENT")
                    return reject(new InputError(`${tool} is needed, but is not on PATH`));
                if (error?.killed)
                    return reject(new CheckFailure(`${tool} did not finish in ${minutes} minutes`));
                const printed = `${stdout.slice(-10_000)}\n${stderr.slice(-10_000)}`.trim();
                resolve({
                    succeeded: !error,
                    stdout,
                    stderr,
                    lastWords: printed.split("\n").slice(-LINES_SHOWN).join("\n"),
                });
            });
        });
    }
    /** What the tool printed on stdout. Its failure is a failed check. */
    async run(tool, args) {
        const { succeeded, stdout, lastWords } = await this.attempt(tool, args);
        if (!succeeded)
            throw new CheckFailure(`${tool} failed:\n${lastWords}`);
        return stdout;
    }
}
