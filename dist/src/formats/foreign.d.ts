import type { ByteSource } from "./source.ts";
/** Fails if the file is of a well-known kind that pidforge does not read. */
export declare function refuseForeign(source: ByteSource): void;
/** Text has hardly any control characters. Flat samples can lack them too, but they have no lines. */
export declare function isText(bytes: Buffer): boolean;
