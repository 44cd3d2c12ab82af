export declare const CELLS = 256;
export declare const HISTOGRAM_BYTES: number;
export declare const BLOCK_INPUTS = 8;
export interface HistogramExports {
    fill(from: number, to: number, blocks: number, events: number, inputs: number, entries: number, cells: number): void;
    subtract(rest: number, whole: number, part: number, inputs: number): void;
}
export declare const blockBytes: (inputs: number, events: number) => number;
/** Where the first event's bin of an input is among the blocks. The next event's is `BLOCK_INPUTS` bytes on. */
export declare const firstBin: (input: number, events: number) => number;
