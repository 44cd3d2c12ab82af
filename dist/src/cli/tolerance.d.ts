declare function parseTolerance(text: string): number;
/** Takes a power of two as the help and the manual write it, or any number. */
export declare const TOLERANCE: {
    readonly type: "string";
    readonly requiresArg: true;
    readonly coerce: typeof parseTolerance;
};
export {};
