export interface GosLine {
    /** Counted from 1. */
    readonly line: number;
    readonly sfp: number;
    readonly board: number;
    readonly address: number;
    readonly value: number;
}
export interface GosFault {
    readonly line: number;
    /** The line's address, where it has a readable one. */
    readonly address: number | undefined;
    readonly cause: string;
}
/** Reads a `.gos` file, accepting only lines that mean one thing to gosipcmd whatever its options. */
export declare function parseGos(text: string): {
    lines: GosLine[];
    faults: GosFault[];
};
