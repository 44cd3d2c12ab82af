// One channel's sampled traces: where each lies, and how a thread takes them in.
import { closeSync, openSync, readSync } from "node:fs";
import { TraceSet } from "../kernels/traces.js";
import { total } from "../pulse/statistics.js";
import { fileError, InputError } from "../support/errors.js";
/** A trace's numbers in `ChannelSample.records`. `START` is in bytes; `CHECK` is its middle sample. */
export const [START, LENGTH, ORIGIN, CHECK, RECORD] = [0, 1, 2, 3, 4];
/** Keeps one file open: a channel may come from more files than a process may have open. */
class Files {
    #path;
    #descriptor = 0;
    read(path, start, bytes, memory, address) {
        try {
            if (path !== this.#path) {
                this.close();
                this.#descriptor = openSync(path, "r");
                this.#path = path;
            }
            return readSync(this.#descriptor, memory, address, bytes, start);
        }
        catch (error) {
            throw fileError(path, error);
        }
    }
    close() {
        if (this.#path !== undefined)
            closeSync(this.#descriptor);
        this.#path = undefined;
    }
}
function lengthsOf(records, count) {
    const lengths = new Float64Array(count);
    for (let trace = 0; trace < count; trace++)
        lengths[trace] = records[RECORD * trace + LENGTH];
    return lengths;
}
/** Call it inside `withTables`. */
export function loadSample({ sampled, records, origins, memory: shared }) {
    const lengths = lengthsOf(records, sampled);
    const files = new Files();
    try {
        return new TraceSet(lengths, total(lengths), (trace, memory, address) => {
            const start = records[RECORD * trace + START];
            const bytes = 2 * lengths[trace];
            const { path, mask } = origins[records[RECORD * trace + ORIGIN]];
            if (path === undefined)
                memory.set(new Uint8Array(shared, start, bytes), address);
            else {
                const whole = files.read(path, start, bytes, memory, address) === bytes;
                const middle = address + 2 * (bytes >> 2);
                if (!whole ||
                    ((memory[middle] | (memory[middle + 1] << 8)) & mask) !== records[RECORD * trace + CHECK])
                    throw new InputError(`${path}, byte ${start}: the file changed while it was being read`);
            }
            return mask;
        });
    }
    finally {
        files.close();
    }
}
