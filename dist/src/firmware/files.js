import { crateFiles } from "./configuration.js";
import { coreView } from "./core-view.js";
import { DESIGN_FILE, DESIGN_FORMAT, FILE_LIST } from "./folder.js";
import { gosFiles } from "./gos-writer.js";
import { registerDocuments, registerPackage } from "./register-documents.js";
import { BYTES_PER_WORD } from "./register-map.js";
import { render } from "./render.js";
import { hex } from "./text.js";
function loader({ map, boards }) {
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
export function firmwareFiles({ core, configuration, design, sources, stimulus, }) {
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
        ...hdl.map(([name, text]) => [`hdl/${name}`, text]),
        [FILE_LIST, `${[...synthesizable.keys()].join("\n")}\n`],
    ]);
}
