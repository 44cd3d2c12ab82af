// Reads a pulse core's output folder.
import { type OpenDesign, openDesign } from "../firmware/folder.ts";
import { pulseConfiguration, type PulseDesign } from "../firmware/pulse/design.ts";
import { parsePulseDesign } from "../firmware/pulse/stored.ts";
import { loadedBoards } from "../firmware/read-boards.ts";
import type { Observer } from "../support/progress.ts";
import { PulseBoards } from "../verify/pulse-boards.ts";

export async function readPulseDesign(directory: string): Promise<PulseDesign> {
  const { folder, stored } = await openDesign(directory);
  return parsePulseDesign(stored, folder);
}

export async function pulseBoardsIn(
  { folder, stored }: OpenDesign,
  observer?: Observer,
): Promise<PulseBoards> {
  const design = parsePulseDesign(stored, folder);
  const { boards } = await loadedBoards(folder, pulseConfiguration(design), observer);
  return new PulseBoards(design, boards);
}

/** The folder's boards, emulated from its `.gos` files. */
export async function loadPulseBoards(directory: string, observer?: Observer): Promise<PulseBoards> {
  return pulseBoardsIn(await openDesign(directory), observer);
}
