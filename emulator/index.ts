export { TreeEmulator, type TreeResults } from "./trees.ts";
