/** A whole UTF-8 file, without its byte-order mark. */
export declare function readText(path: string, mostBytes: number): Promise<string>;
/** `path` names the text's file in the error. */
export declare function parseJson(text: string, path: string): unknown;
