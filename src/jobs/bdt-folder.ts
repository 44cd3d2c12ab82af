import { readCore } from "../cores/read.ts";
import { treeKind } from "../cores/trees/kind.ts";

export const openTrees = (directory: string) =>
  readCore(
    directory,
    [treeKind],
    (kind, { path }) => `${path} holds a ${kind} design; give a folder that a bdt command wrote`,
  );
