import { existsSync } from "node:fs";
import type { OpenCore } from "../cores/read.ts";
import type { Files } from "../cores/render.ts";
import { designTrees, type TreeDesign, type TreeOptions } from "../cores/trees/design.ts";
import { FIRST_BOARD, type PlacedTrees, treeKind } from "../cores/trees/kind.ts";
import { refitTrees } from "../cores/trees/refit.ts";
import { checkAddressSpace, treeRegisterMap } from "../cores/trees/registers.ts";
import { sampleEvents } from "../cores/trees/vectors.ts";
import { type BoardPlace, chooseBase } from "../firmware/configuration.ts";
import type { Packaging } from "../firmware/packaging.ts";
import { InputError } from "../support/errors.ts";
import type { Observer } from "../support/progress.ts";
import type { Ensemble } from "../trees/ensemble.ts";
import { findName } from "../trees/input-names.ts";
import type { Verification } from "../verify/verify.ts";
import { openTrees } from "./bdt-folder.ts";
import { verifiedFirmware } from "./firmware.ts";

export interface BdtFirmwareOptions extends Omit<TreeOptions, "core">, Packaging {
  /** `logic`, `table`, or the folder of a built table core: the model is fitted to that, and needs no synthesis. */
  readonly core?: string;
  /** The board that `board.gos` loads; by default the first. */
  readonly board?: BoardPlace;
  /** The byte address of the core's first register. */
  readonly base?: number;
}

export interface BdtFirmware {
  readonly design: TreeDesign;
  /** An output folder's files, by relative path. */
  readonly files: Files;
  readonly verification: Verification;
}

/** Rows of the sample that are verified, after the design's own corner cases. */
export const VERIFIED_ROWS = 10_000;

const HARDWARE_OPTIONS = [
  "inputType",
  "latency",
  "clock",
  "probability",
  "clocksPerEvent",
  "maxTrees",
  "maxDepth",
] as const;

/** The options of a new core; undefined if they name a built one. */
export function newCoreOptions(options: BdtFirmwareOptions): TreeOptions | undefined {
  const { core = "logic" } = options;
  return core === "logic" || core === "table" ? { ...options, core } : undefined;
}

async function openBuiltCore(directory: string, options: BdtFirmwareOptions): Promise<OpenCore<PlacedTrees>> {
  const given = HARDWARE_OPTIONS.find((option) => options[option] !== undefined);
  if (!existsSync(directory))
    throw new InputError(
      `\`core\` takes logic, table or the folder of a table core; "${directory}" is none of them`,
    );
  if (given)
    throw new InputError(
      `a core that is already built keeps its ports, sizes and timing; leave \`${given}\` out`,
    );
  return openTrees(directory);
}

/**
 * Quantizes an ensemble, generates its core, and verifies the result. `sample` has a column for each input. An
 * ensemble of several outputs, with a cut each, makes a cascade: the core also gives the AND of their decisions.
 */
export async function bdtFirmware(
  model: Ensemble,
  sample: readonly Float64Array[],
  options: BdtFirmwareOptions = {},
  observer?: Observer,
): Promise<BdtFirmware> {
  const newCore = newCoreOptions(options);
  const built = newCore ? undefined : await openBuiltCore(options.core!, options);
  const fresh = built ? refitTrees(model, built.design.design, options) : designTrees(model, sample, newCore);
  const map = treeRegisterMap(fresh);
  checkAddressSpace(map);
  const { board } = built?.design.placement ?? FIRST_BOARD;
  const placement = {
    board: options.board ?? board,
    base: chooseBase(map, options.base, built?.design.placement.base),
  };
  // What is generated and verified is what a later command will read from the folder.
  const trees = treeKind.parse(treeKind.store({ design: fresh, placement }));
  const { design } = trees;
  const rows = Math.min(sample[0].length, VERIFIED_ROWS);
  const columns = design.model.inputs.map(
    (name) => sample[findName(model.inputs, name)]?.subarray(0, rows) ?? new Float64Array(rows),
  );
  const { name, language } = options;
  const further = [sampleEvents(design, columns, rows)];
  const { files, verification } = await verifiedFirmware(treeKind, trees, {
    name,
    language,
    built,
    further,
    observer,
  });
  return { design, files, verification };
}
