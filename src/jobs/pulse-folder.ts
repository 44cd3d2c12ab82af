// Reads the output folder of a pulse core: for traces, with or without trees behind it, or free-running.
import { isOfKind, openCore } from "../cores/open.ts";
import { pulseTreesKind } from "../cores/pulse-trees/kind.ts";
import { PulseBoards } from "../cores/pulse/boards.ts";
import type { PulseDesign } from "../cores/pulse/design.ts";
import { pulseKind } from "../cores/pulse/kind.ts";
import type { OpenCore } from "../cores/read.ts";
import type { StreamDesign } from "../cores/stream/design.ts";
import { streamKind } from "../cores/stream/kind.ts";
import { asPulseWrites } from "../cores/stream/registers.ts";
import type { TreeDesign } from "../cores/trees/design.ts";
import { loadedBoards } from "../firmware/read-boards.ts";
import { InputError } from "../support/errors.ts";
import type { Observer } from "../support/progress.ts";

export interface PulseFolder extends OpenCore {
  readonly pulse: PulseDesign;
  /** Each board's trees, in a folder that was built with them. */
  readonly models?: readonly TreeDesign[];
  /** The same design, if it is the free-running core's. */
  readonly stream?: StreamDesign;
}

export async function openPulseFolder(directory: string): Promise<PulseFolder> {
  const opened = await openCore(directory);
  if (isOfKind(opened, pulseTreesKind)) return { ...opened, ...opened.design };
  if (isOfKind(opened, pulseKind)) return { ...opened, pulse: opened.design };
  if (isOfKind(opened, streamKind)) return { ...opened, pulse: opened.design, stream: opened.design };
  throw new InputError(`${directory} does not hold a pulse core`);
}

export const readPulseDesign = async (directory: string): Promise<PulseDesign> =>
  (await openPulseFolder(directory)).pulse;

/** What a folder's `.gos` files load, as writes to the registers of the core that takes traces; and its own core's identity. */
export async function pulseLoads({ folder, kind, design, stream }: PulseFolder, observer?: Observer) {
  const { configuration } = kind.implement(design);
  const { boards, differences } = await loadedBoards(folder, configuration, observer);
  return {
    boards: stream
      ? boards.map((board) => ({ ...board, writes: asPulseWrites(stream.formats, board.writes) }))
      : boards,
    isUnedited: differences.length === 0,
    identity: configuration.map.identity,
  };
}

/** The folder's pulse cores, emulated from its `.gos` files. */
export async function loadPulseBoards(directory: string, observer?: Observer): Promise<PulseBoards> {
  const opened = await openPulseFolder(directory);
  return new PulseBoards(opened.pulse, (await pulseLoads(opened, observer)).boards);
}
