export { TreeEmulator } from "./trees.js";
export { PulseEmulator } from "./pulse.js";
export { PulseTrees } from "./pulse-bdt.js";
