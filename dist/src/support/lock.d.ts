/** Names this process among all that share a file system. */
export declare const PROCESS_TAG: string;
/** Whether a tag is that of a process of this machine that has ended. */
export declare function hasEnded(tag: string): boolean;
/** Runs short, synchronous `work` while holding a lock file. A killed holder's lock is taken over. */
export declare function withLock(path: string, work: () => void): Promise<void>;
