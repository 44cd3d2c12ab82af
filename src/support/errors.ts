/** Bad input or usage. The message names the file, the place and the cause; the command line exits 2. */
export class InputError extends Error {
  override name = "InputError";
}

/** The input was fine but a check on it failed; the command line exits 1. */
export class CheckFailure extends Error {
  override name = "CheckFailure";
}
