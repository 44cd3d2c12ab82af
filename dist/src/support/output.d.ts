export interface FolderOptions {
    /** The job's input files. An earlier run's file that is among them is not removed. */
    readonly inputs?: readonly string[];
    /** Further files of earlier runs to leave in place, by their path in the folder. */
    readonly keep?: (name: string) => boolean;
}
/** The files of earlier runs that are still there. What the user put in their place, a link say, is not ours. */
export declare function ownFiles(dir: string): string[];
/** Fails now, and not after a long job, if the folder cannot take files of these names. It writes nothing. */
export declare function checkOutputFolder(dir: string, names?: Iterable<string>): void;
/**
 * Replaces the earlier output in `dir` by `files`, all or nothing, even if the process is killed or the disk
 * fills. Files that pidforge did not write are never touched.
 */
export declare function writeOutputFolder(dir: string, files: ReadonlyMap<string, string | Uint8Array>, options?: FolderOptions): Promise<void>;
