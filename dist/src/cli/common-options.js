// Options that many commands have.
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
