/** Bad input or usage. The message names the file, the place and the cause; the command line exits 2. */
export declare class InputError extends Error {
    name: string;
}
/** The input was fine but a check on it failed; the command line exits 1. */
export declare class CheckFailure extends Error {
    name: string;
}
/** An error of the operating system as an InputError that names the path; any other error as it is. */
export declare function fileError(path: string, error: unknown): unknown;
