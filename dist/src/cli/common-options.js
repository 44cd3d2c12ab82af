// Options that many commands have.
export const CSV = { type: "string", demandOption: true, describe: "The table to write" };
export const FORCE = {
    type: "boolean",
    describe: "Also replace files that were edited, or that another command wrote",
};
export const THREADS = {
    type: "number",
    requiresArg: true,
    defaultDescription: "every core",
    describe: "Worker threads",
};
