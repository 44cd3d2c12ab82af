// Reads the design of an output folder.
import { join } from "node:path";
import * as z from "zod";
import { DESIGN_FILE, openFolder, readDesign } from "../firmware/folder.js";
import { packagingSchema } from "../firmware/packaging.js";
import { InputError } from "../support/errors.js";
/** `refusal` words the error for a design of none of the `kinds`. */
export async function readCore(source, kinds, refusal) {
    const folder = typeof source === "string" ? await openFolder(source) : source;
    const stored = await readDesign(folder);
    const kind = kinds.find(({ name }) => name === stored.kind);
    if (!kind)
        throw new InputError(refusal(stored.kind, folder));
    try {
        const { packaging = {} } = z.object({ packaging: packagingSchema.optional() }).parse(stored);
        return { folder, kind, design: kind.parse(stored), packaging, generator: stored.generator };
    }
    catch (error) {
        // Whatever goes wrong, down to a value that fits no register, is the stored file's fault.
        const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
        const cause = issue ? `${z.core.toDotPath(issue.path)}: ${issue.message}` : error.message;
        throw new InputError(`${join(folder.path, DESIGN_FILE)} is damaged: ${cause}`);
    }
}
