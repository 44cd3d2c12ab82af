import { readCore } from "../cores/read.js";
import { treeKind } from "../cores/trees/kind.js";
export const openTrees = (directory) => readCore(directory, [treeKind], (kind, { path }) => `${path} holds a ${kind} design; give a folder that a bdt command wrote`);
