/** Tells where the traces of the current batch lie in their file, so that they can be read again without decoding it. */
export class Locator {
    /** The reader keeps it current. */
    source;
    get path() {
        return this.source?.path;
    }
    /** In bytes; undefined unless the file holds these very samples. */
    offsetOf(samples) {
        return this.source?.offsetOf(samples);
    }
}
