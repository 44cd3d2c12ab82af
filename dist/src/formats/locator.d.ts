import type { ByteSource } from "./source.ts";
/** Tells where the traces of the current batch lie in their file, so that they can be read again without decoding it. */
export declare class Locator {
    /** The reader keeps it current. */
    source: ByteSource | undefined;
    get path(): string | undefined;
    /** In bytes; undefined unless the file holds these very samples. */
    offsetOf(samples: Uint16Array): number | undefined;
}
