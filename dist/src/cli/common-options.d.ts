export declare const CSV: {
    readonly type: "string";
    readonly demandOption: true;
    readonly describe: "The table to write";
};
export declare const FORCE: {
    readonly type: "boolean";
    readonly describe: "Also replace files that were edited, or that another command wrote";
};
export declare const THREADS: {
    readonly type: "number";
    readonly requiresArg: true;
    readonly defaultDescription: "every core";
    readonly describe: "Worker threads";
};
