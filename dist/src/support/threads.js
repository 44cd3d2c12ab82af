import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import { mostWorkers, shareAddressSpace } from "./address-space.js";
import { InputError } from "./errors.js";
import { packagedFile } from "./package.js";
const MOST_THREADS = 64;
/** A thread would otherwise set aside 512 MB of address space for its machine code, and fill 48 MB with new objects. */
const resourceLimits = { codeRangeSizeMb: 64, maxYoungGenerationSizeMb: 12 };
/** The number asked for; by default a core for each that the input is `worth`. */
export function threadCount(asked, worth) {
    if (asked !== undefined && !(Number.isInteger(asked) && asked >= 1 && asked <= MOST_THREADS))
        throw new InputError(`\`threads\` must be a whole number from 1 to ${MOST_THREADS}, not ${asked}`);
    return Math.min(asked ?? Math.min(availableParallelism(), Math.ceil(worth), MOST_THREADS), mostWorkers());
}
/** A task's input or result, of which `memory` passes to the other thread uncopied, and is gone from this one. */
export const moving = (value, { buffer }) => Tinypool.move({ [Tinypool.transferableSymbol]: [buffer], [Tinypool.valueSymbol]: value });
/** Runs a job with threads that load the module `entry`, and are each handed `depth` tasks at a time. */
export async function withThreads({ entry, count, depth = 1 }, job) {
    shareAddressSpace(count);
    const pool = new Tinypool({
        filename: pathToFileURL(packagedFile(entry)).href,
        minThreads: count,
        maxThreads: count,
        concurrentTasksPerWorker: depth,
        // The caller's own flags, such as --eval or a test runner's loaders, are not for the workers.
        execArgv: [],
        resourceLimits,
    });
    // An error keeps its stack on the way from a thread, but not its class.
    const run = (name, input) => pool.run(input, { name }).catch((error) => {
        throw error.stack?.startsWith(InputError.name) ? new InputError(error.message) : error;
    });
    try {
        return await job(run);
    }
    finally {
        await pool.destroy();
        shareAddressSpace(0);
    }
}
