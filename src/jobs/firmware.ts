// The last step of every job that writes a core.
import type { CoreKind, Hardware, Vector } from "../cores/kind.ts";
import { named } from "../cores/named.ts";
import { builtSources } from "../cores/open.ts";
import type { OpenCore } from "../cores/read.ts";
import { type Files, renderCore } from "../cores/render.ts";
import { folderInMemory, readSources } from "../firmware/folder.ts";
import { choosePackaging, type Packaging } from "../firmware/packaging.ts";
import { wrappers } from "../firmware/wrappers.ts";
import type { Observer } from "../support/progress.ts";
import { verilogSources } from "../verify/verilog.ts";
import { type Batches, type Verified, verifyRendered } from "../verify/verify.ts";

export interface FirmwareRequest<Input> extends Packaging {
  /** A core that is already synthesized. Its sources are copied, and its name and language kept. */
  readonly built?: OpenCore;
  /** Inputs to verify beside the design's corner cases. */
  readonly further?: Batches<Input>;
  readonly observer?: Observer;
}

/** Renders a design and verifies the files, which are still in memory. A failed check throws. */
export async function verifiedFirmware<Design, Input extends Vector>(
  kind: CoreKind<Design, Input>,
  design: Design,
  { built, further, observer, ...request }: FirmwareRequest<Input> = {},
): Promise<Verified & { files: Files; hardware: Hardware }> {
  const packaging = choosePackaging(request, built?.packaging);
  const implementation = named(kind.implement(design), packaging.name);
  const converts = !built && packaging.language === "verilog";
  let sources = built && (await builtSources(built.folder));
  if (converts) {
    const { core } = implementation;
    const vhdl = folderInMemory(renderCore(kind, design, { name: packaging.name }));
    sources = await verilogSources(await readSources(vhdl), [core.map.name, ...wrappers(core).keys()]);
  }
  const files = renderCore(kind, design, packaging, sources);
  return {
    files,
    hardware: implementation,
    ...(await verifyRendered(implementation, files, further, { hdl: converts, observer })),
  };
}
