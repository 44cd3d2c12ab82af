export { TreeEmulator, type TreeResults } from "./trees.ts";
export { PulseEmulator, type PulseResult } from "./pulse.ts";
