/** A whole UTF-8 file, without its byte-order mark. */
export declare function readText(path: string, mostBytes: number): Promise<string>;
