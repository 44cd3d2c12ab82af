export { TreeEmulator, type TreeResults } from "./trees.ts";
export { PulseEmulator, type PulseResult } from "./pulse.ts";
export { type PlacedResult, PulseTrees, type TreeAnswer } from "./pulse-bdt.ts";
