export interface ToolRun {
    readonly succeeded: boolean;
    readonly stdout: string;
    readonly stderr: string;
    /** The end of what it printed, for a message. */
    readonly lastWords: string;
}
/** A temporary folder in which HDL tools from PATH are run, without a shell. */
export declare class Workbench {
    readonly path: string;
    private constructor();
    /** Runs `work` in a new folder, and removes it afterwards. */
    static use<T>(work: (bench: Workbench) => Promise<T>): Promise<T>;
    write(files: Iterable<readonly [string, string | Uint8Array]>): Promise<void>;
    /** `minutes` limits a tool that may never finish. */
    attempt(tool: string, args: readonly string[], minutes?: number): Promise<ToolRun>;
    /** What the tool printed on stdout. Its failure is a failed check. */
    run(tool: string, args: readonly string[]): Promise<string>;
}
