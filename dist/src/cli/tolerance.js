import { InputError } from "../support/errors.js";
function parseTolerance(text) {
    const exponent = /^2(?:\^|\*\*)(-\d+)$/.exec(text)?.[1];
    const tolerance = exponent === undefined ? Number(text) : 2 ** Number(exponent);
    if (Number.isFinite(tolerance))
        return tolerance;
    throw new InputError(`--tolerance needs a number, such as 0.001 or 2^-10, not "${text}"`);
}
/** Takes a power of two as the help and the manual write it, or any number. */
export const TOLERANCE = { type: "string", requiresArg: true, coerce: parseTolerance };
