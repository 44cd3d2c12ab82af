import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { finished } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { fileError, InputError } from "../support/errors.js";
/** What one read brings in: large enough to hide the call, small enough to stay in the cache. */
const WINDOW_BYTES = 1 << 20;
const GZIP_MAGIC = 0x8b1f;
/** A window that slides over a file, unpacking gzip on the way, or over a stream of chunks. */
export class ByteSource {
    path;
    /** On disk, so packed for gzip; as is `bytesRead`. */
    size;
    gzip;
    /** There is no file at `path` to read again; `size` is 0. */
    isStream;
    bytesRead = 0;
    /** The unread bytes at hand. `fill` overwrites them, and aligns their start for any typed array. */
    bytes;
    /** The place of `bytes` in the unpacked file. */
    position = 0;
    /** Nothing follows `bytes`. */
    ended = false;
    #descriptor = -1;
    #observer;
    #chunks;
    #buffer = Buffer.allocUnsafeSlow(0);
    #pending = this.#buffer;
    #window = this.#buffer.buffer;
    #swapped = false;
    #folder;
    #more;
    constructor(path, observer, chunks) {
        this.path = path;
        this.bytes = this.#buffer;
        this.#observer = observer;
        this.isStream = chunks !== undefined;
        if (chunks) {
            this.size = 0;
            this.gzip = false;
            this.#chunks = chunks[Symbol.asyncIterator]();
            return;
        }
        try {
            const stats = fs.statSync(path);
            if (stats.isDirectory())
                throw this.error("a folder, where a file is needed");
            if (!stats.isFile())
                throw this.error("a pipe or device cannot be read twice; save the data in a file");
            if (stats.size === 0)
                throw this.error("the file is empty");
            this.size = stats.size;
            this.#descriptor = fs.openSync(path, "r");
            const magic = Buffer.alloc(2);
            fs.readSync(this.#descriptor, magic, 0, magic.length, 0);
            this.gzip = magic.readUInt16LE() === GZIP_MAGIC;
        }
        catch (error) {
            throw fileError(path, error);
        }
        this.#chunks = this.gzip ? this.#inflate() : undefined;
    }
    /** Reads on until at least `wanted` bytes are at hand; false if the file ends first. The caller bounds `wanted`. */
    async fill(wanted) {
        if (!this.ended && (this.bytes.length < wanted || this.bytes.byteOffset % 8 !== 0))
            await this.#refill(wanted);
        else if (this.bytes.byteOffset % 8 !== 0)
            this.bytes = this.#buffer.subarray(0, this.bytes.copy(this.#buffer));
        return this.bytes.length >= wanted;
    }
    /** From now on the end of a plain file is the end only once `more`, which waits, has said so. */
    follow(more) {
        this.#more = more;
        this.ended = false;
    }
    /** Passes bytes that are at hand. */
    skip(count) {
        this.bytes = this.bytes.subarray(count);
        this.position += count;
    }
    /**
     * Reverses the order of the bytes in each number of `bytes` [from, to). A reader that has a locator changes the
     * bytes in no other way.
     */
    swap(from, to, width) {
        this.#swapped = true;
        this.bytes.subarray(from, to)[width === 2 ? "swap16" : width === 4 ? "swap32" : "swap64"]();
    }
    /** The place in the file of a view of `bytes`; undefined if the file does not hold it as it is. */
    offsetOf(view) {
        if (this.#chunks || this.#swapped || view.buffer !== this.#window)
            return undefined;
        return this.position + view.byteOffset - this.bytes.byteOffset;
    }
    error(cause) {
        return new InputError(`${this.path}: ${cause}`);
    }
    /** An error at `offset` bytes into the window. */
    errorAt(offset, cause) {
        return new InputError(`${this.path}, byte ${this.position + offset}: ${cause}`);
    }
    note(message) {
        this.#observer?.note?.(`${this.path}: ${message}`);
    }
    /** Tells of the bytes that remain after the last whole record. */
    noteLeftOver(bytes = this.bytes.length) {
        if (bytes > 0)
            this.note(`the file is cut off inside a record; ${bytes} bytes are left over and not used`);
    }
    /** A plain file with the unread content, for a library that seeks. A copy lasts until `close`. */
    async plainFile(mustCopy = false) {
        if (!this.#chunks && !mustCopy)
            return this.path;
        try {
            this.#folder = fs.mkdtempSync(join(tmpdir(), "pidforge-"));
            const copy = join(this.#folder, "unpacked");
            for (; await this.fill(1); this.skip(this.bytes.length))
                fs.appendFileSync(copy, this.bytes);
            return copy;
        }
        catch (error) {
            throw fileError(tmpdir(), error);
        }
    }
    async close() {
        await this.#chunks?.return?.(undefined);
        if (!this.isStream)
            fs.closeSync(this.#descriptor);
        if (this.#folder)
            fs.rmSync(this.#folder, { recursive: true, force: true });
    }
    async #refill(wanted) {
        const window = this.#chunks || this.#more ? WINDOW_BYTES : Math.min(WINDOW_BYTES, 2 * this.size);
        if (this.#buffer.length < wanted + window / 2)
            this.#buffer = Buffer.allocUnsafeSlow(wanted + window);
        this.#window = this.#buffer.buffer;
        let length = this.bytes.copy(this.#buffer);
        // A stream may be slow, so nothing waits for more of it than is needed.
        const enough = this.isStream || this.#more ? wanted : this.#buffer.length;
        while (!this.ended && length < enough) {
            const free = this.#buffer.subarray(length);
            const count = this.#chunks ? await this.#copyInto(free, this.#chunks) : this.#readInto(free);
            this.ended = count === 0 && !this.#more;
            if (count === 0 && this.#more && !(await this.#more()))
                this.#more = undefined;
            length += count;
        }
        this.bytes = this.#buffer.subarray(0, length);
    }
    #readInto(target) {
        try {
            const count = fs.readSync(this.#descriptor, target, 0, target.length, this.bytesRead);
            this.bytesRead += count;
            return count;
        }
        catch (error) {
            throw fileError(this.path, error);
        }
    }
    async #copyInto(target, chunks) {
        if (this.#pending.length === 0)
            this.#pending = (await chunks.next()).value ?? this.#pending;
        const count = this.#pending.copy(target);
        this.#pending = this.#pending.subarray(count);
        return count;
    }
    /** Fed by hand, because a piped stream drops its last output when it finds the file cut off. */
    async *#inflate() {
        const gunzip = createGunzip({ chunkSize: WINDOW_BYTES });
        let outcome;
        let [isHungry, wake] = [true, () => { }];
        const finish = (result) => ((outcome = result), wake());
        finished(gunzip.on("readable", () => wake())).then(() => finish("done"), finish);
        const packed = Buffer.allocUnsafe(WINDOW_BYTES);
        try {
            while (!outcome) {
                const chunk = gunzip.read();
                if (isHungry) {
                    isHungry = false;
                    const count = this.#readInto(packed);
                    if (count > 0)
                        gunzip.write(packed.subarray(0, count), () => ((isHungry = true), wake()));
                    else
                        gunzip.end();
                }
                // The reader takes this chunk while zlib's thread makes the next, and no more than that.
                if (chunk)
                    yield chunk;
                else
                    await new Promise((resolve) => (wake = resolve));
            }
        }
        finally {
            gunzip.destroy();
        }
        if (outcome === "done")
            return;
        if (outcome.code !== "Z_BUF_ERROR")
            throw this.error(`the gzip data is damaged (${outcome.message})`);
        this.note("the gzip data is cut off; what came before the cut is used");
    }
}
