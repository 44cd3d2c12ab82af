import { getSystemErrorMap } from "node:util";
/** Bad input or usage. The message names the file, the place and the cause; the command line exits 2. */
export class InputError extends Error {
    name = "InputError";
}
/** The input was fine but a check on it failed; the command line exits 1. */
export class CheckFailure extends Error {
    name = "CheckFailure";
}
/** An error of the operating system as an InputError that names the path; any other error as it is. */
export function fileError(path, error) {
    const { errno, syscall } = error;
    if (errno === undefined || syscall === undefined)
        return error;
    return new InputError(`${path}: ${getSystemErrorMap().get(errno)?.[1] ?? String(error)}`, { cause: error });
}
