import { type Configuration, crateFiles } from "./configuration.ts";
import { coreView } from "./core-view.ts";
import type { Core } from "./core.ts";
import { DESIGN_FILE, DESIGN_FORMAT, FILE_LIST } from "./folder.ts";
import { gosFiles } from "./gos-writer.ts";
import { registerDocuments, registerPackage } from "./register-documents.ts";
import { BYTES_PER_WORD } from "./register-map.ts";
import { render } from "./render.ts";
import type { Stimulus } from "./stimulus.ts";
import { hex } from "./text.ts";

export interface Firmware {
  readonly core: Core;
  readonly configuration: Configuration;
  /** What `design.json` stores: all that the kind needs to rebuild `core` and `configuration`. */
  readonly design: { readonly kind: string };
  /** The core's own VHDL by file name, in the order of analysis. It may use `work.<core>_registers`. */
  readonly sources: ReadonlyMap<string, string>;
  /** A short script for the folder's testbench. */
  readonly stimulus: Stimulus;
}

function loader({ map, boards }: Configuration): string {
  return render("shared/load.c", {
    top: map.name,
    prefix: map.name.toUpperCase(),
    crates: crateFiles(boards)
      .map(({ crate }) => crate)
      .join(", "),
    boards: boards.map(({ crate, sfp, board, writes }) => ({
      crate,
      sfp,
      board,
      count: writes.length,
      rows: writes
        .map(({ offset, value }) => `  {${hex(BYTES_PER_WORD * offset)}, ${hex(value)}},`)
        .join("\n"),
    })),
  });
}

/** The files of an output folder, by relative path, for a core of any kind. */
export function firmwareFiles({
  core,
  configuration,
  design,
  sources,
  stimulus,
}: Firmware): Map<string, string> {
  const { map, base } = configuration;
  const view = coreView(core);
  const synthesizable = new Map([
    [`${map.name}_registers.vhd`, registerPackage(map)],
    ...sources,
    [`${map.name}_axi.vhd`, render("shared/axi.vhd", view)],
  ]);
  const hdl = [
    ...synthesizable,
    [`${map.name}_tb.vhd`, render("shared/testbench.vhd", view)],
    ...stimulus.files(),
  ];
  return new Map([
    [DESIGN_FILE, `${JSON.stringify({ ...DESIGN_FORMAT, ...design })}\n`],
    ...gosFiles(configuration),
    [`${map.name}_load.c`, loader(configuration)],
    ...registerDocuments(map, base),
    ...hdl.map(([name, text]) => [`hdl/${name}`, text] as const),
    [FILE_LIST, `${[...synthesizable.keys()].join("\n")}\n`],
  ]);
}
