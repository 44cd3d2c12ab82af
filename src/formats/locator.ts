import type { ByteSource } from "./source.ts";

/** Tells where the traces of the current batch lie in their file, so that they can be read again without decoding it. */
export class Locator {
  /** The reader keeps it current. */
  source: ByteSource | undefined;

  get path(): string | undefined {
    return this.source?.path;
  }

  /** In bytes; undefined unless the file holds these very samples. */
  offsetOf(samples: Uint16Array): number | undefined {
    return this.source?.offsetOf(samples);
  }
}
