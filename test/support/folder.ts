import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** What a user reads in a folder: each visible file's text by its path. */
export function visibleFiles(dir: string): Record<string, string> {
  const names = readdirSync(dir, { recursive: true, encoding: "utf8" }).filter(
    (name) => !name.startsWith("."),
  );
  const files = names.filter((name) => existsSync(join(dir, name)) && statSync(join(dir, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(dir, name), "utf8")]));
}

/** Two runs' outputs, with a file in common and one of its own each. */
export const OLD = { "board.gos": "old board", "hdl/core.vhd": "old core", "gone/crate1.gos": "old crate" };
export const NEW = { "board.gos": "new board", "hdl/core.vhd": "new core", "added/deep/x.md": "new page" };

export const asMap = (files: Record<string, string>) => new Map(Object.entries(files));
