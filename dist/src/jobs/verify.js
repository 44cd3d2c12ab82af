import { join } from "node:path";
import { openFolder } from "../firmware/folder.js";
import { InputError } from "../support/errors.js";
import { writeOutputFile } from "../support/output-file.js";
import { openSubject } from "../verify/kinds.js";
import { verifySubject } from "../verify/verify.js";
/** Checks an output folder of any kind. A failed check is a result, not an exception: look at `passed`. */
export async function verify(directory, options = {}) {
    const { hdlVectors, junit, files = [] } = options;
    if (hdlVectors !== undefined && !(Number.isInteger(hdlVectors) && hdlVectors >= 1))
        throw new InputError("--hdl-vectors must be a whole number, at least 1");
    const folder = await openFolder(directory);
    const verification = await verifySubject(await openSubject(folder), folder, options);
    if (junit !== undefined) {
        const { junitReport } = await import("../verify/junit.js");
        const inputs = [
            ...files,
            ...folder.names.filter((name) => !name.endsWith(".xml")).map((name) => join(directory, name)),
        ];
        await writeOutputFile(junit, junitReport(directory, verification.checks), { inputs });
    }
    return verification;
}
