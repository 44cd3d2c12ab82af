// Reads a pulse core's output folder.
import { openFolder, readDesign } from "../firmware/folder.ts";
import { pulseConfiguration, type PulseDesign } from "../firmware/pulse/design.ts";
import { parsePulseDesign } from "../firmware/pulse/stored.ts";
import { loadedBoards } from "../firmware/read-boards.ts";
import type { Observer } from "../support/progress.ts";
import { PulseBoards } from "../verify/pulse-boards.ts";

export async function readPulseDesign(directory: string): Promise<PulseDesign> {
  const folder = await openFolder(directory);
  return parsePulseDesign(await readDesign(folder), folder);
}

/** The folder's boards, emulated from its `.gos` files. */
export async function loadPulseBoards(directory: string, observer?: Observer): Promise<PulseBoards> {
  const design = await readPulseDesign(directory);
  const { boards } = await loadedBoards(await openFolder(directory), pulseConfiguration(design), observer);
  return new PulseBoards(design, boards);
}
