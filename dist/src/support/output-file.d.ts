export interface FileOptions {
    /** The job's input files, which the output must not replace. */
    readonly inputs?: readonly string[];
}
type Write = (data: string | Uint8Array) => void;
type Producer<T> = (write: Write) => T | Promise<T>;
/** Whether `path` is one of `others`, under any name. */
export declare function isAmong(path: string, others: readonly string[]): boolean;
/** Writes a file, piece by piece, under another name, and gives it its own only when it is whole. */
export declare function streamOutputFile<T>(path: string, produce: Producer<T>, options?: FileOptions): Promise<T>;
/** Writes one file, all or nothing. */
export declare function writeOutputFile(path: string, content: string | Uint8Array | Producer<void>, options?: FileOptions): Promise<void>;
export {};
