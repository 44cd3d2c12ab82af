import type { Observer } from "../support/progress.ts";
/** Results go to stdout. */
export declare const print: (text: string) => void;
/** Runs a job with its notes on stderr, each once, and with progress bars if that is a terminal. */
export declare function observed<T>(job: (observer: Observer) => Promise<T>): Promise<T>;
/** Rows of cells as aligned columns. */
export declare function columns(rows: readonly (readonly string[])[]): string;
