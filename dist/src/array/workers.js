// The threads of one job. This module loads little, so that they start up while the rest of the job is loaded.
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import { entries } from "../formats/entries.js";
import { InputError } from "../support/errors.js";
import { packagedFile } from "../support/package.js";
const MOST_THREADS = 64;
/** Below this, starting threads takes longer than the work. */
const LEAST_PARALLEL_BYTES = 24 << 20;
/** Runs a job with so many threads; by default, with every core that its input is worth. */
export async function withWorkers(files, threads, job) {
    if (threads !== undefined && !(Number.isInteger(threads) && threads >= 1 && threads <= MOST_THREADS))
        throw new InputError(`--threads must be a whole number from 1 to ${MOST_THREADS}, not ${threads}`);
    const bytes = files.flatMap(entries).reduce((sum, { size }) => sum + size, 0);
    const count = threads ?? Math.min(availableParallelism(), Math.ceil(bytes / LEAST_PARALLEL_BYTES), MOST_THREADS);
    if (count <= 1) {
        const tasks = await import("./tasks.js");
        return job({ files, bytes, parallel: false, run: async (name, input) => tasks[name](input) });
    }
    const filename = pathToFileURL(packagedFile("#worker")).href;
    // The caller's own flags, such as --eval or a test runner's loaders, are not for the workers.
    const pool = new Tinypool({ filename, minThreads: count, maxThreads: count, execArgv: [] });
    // An error keeps its stack on the way from a thread, but not its class.
    const run = (name, input) => pool.run(input, { name }).catch((error) => {
        throw error.stack?.startsWith(InputError.name) ? new InputError(error.message) : error;
    });
    try {
        return await job({ files, bytes, parallel: true, run });
    }
    finally {
        await pool.destroy();
    }
}
