/** How a long job tells its caller what it is doing. The library itself prints nothing. */
export interface Observer {
    /** `done` of `total` units of the named stage are finished. */
    progress?(stage: string, done: number, total: number): void;
    /** Something that the user should know and that does not stop the job. */
    note?(message: string): void;
}
