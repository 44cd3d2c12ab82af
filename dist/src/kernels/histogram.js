// The layout that both training kernels give their binned events; see assembly/shared/histogram.ts.
export const CELLS = 256;
export const HISTOGRAM_BYTES = CELLS * 16;
export const BLOCK_INPUTS = 8;
export const blockBytes = (inputs, events) => Math.ceil(inputs / BLOCK_INPUTS) * BLOCK_INPUTS * events;
/** Where the first event's bin of an input is among the blocks. The next event's is `BLOCK_INPUTS` bytes on. */
export const firstBin = (input, events) => (input - (input % BLOCK_INPUTS)) * events + (input % BLOCK_INPUTS);
