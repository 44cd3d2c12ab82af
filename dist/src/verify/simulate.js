import { join } from "node:path";
import { coreView } from "../firmware/core-view.js";
import { FILE_LIST } from "../firmware/folder.js";
import { render } from "../firmware/render.js";
import { InputError } from "../support/errors.js";
import { judge } from "./simulation-log.js";
import { Workbench } from "./tools.js";
const BENCH = "bench";
/** Copies the folder's synthesizable VHDL to the workbench, and gives the names in the order of analysis. */
export async function copySources(folder, bench) {
    const names = (await folder.read(FILE_LIST)).split(/\s+/).filter((name) => name !== "");
    for (const name of names) {
        if (!/^\w[\w.-]*\.vhdl?$/.test(name))
            throw new InputError(`${join(folder.path, FILE_LIST)}: ${JSON.stringify(name)} is not a VHDL file beside it`);
        await bench.write([[name, await folder.read(`hdl/${name}`)]]);
    }
    return names;
}
/** Runs the folder's own VHDL and testbench. This is the truth that the converted forms are held to. */
export function simulateInGhdl(folder, stimulus, standard = "93") {
    return Workbench.use(async (bench) => {
        const top = `${stimulus.core.map.name}_tb`;
        const sources = await copySources(folder, bench);
        await bench.write([[`${top}.vhd`, await folder.read(`hdl/${top}.vhd`)], ...stimulus.files()]);
        const options = ["--assert-level=error", "--ieee-asserts=disable"];
        const run = await bench.attempt("ghdl", [
            "-c",
            `--std=${standard}`,
            ...sources,
            `${top}.vhd`,
            "-r",
            top,
            ...options,
        ]);
        return judge(bench, stimulus, run);
    });
}
/** GHDL's conversion of the core to `core.v`, with two known faults of its Verilog writer repaired. */
export async function convertToVerilog(folder, top, bench) {
    const sources = await copySources(folder, bench);
    const verilog = await bench.run("ghdl", ["--synth", "--std=93", "--out=verilog", ...sources, "-e", top]);
    const repaired = verilog
        .replace(/"([01XZ]+)"/g, (_, bits) => `${bits.length}'b${bits}`)
        .replace(/(\$signed\(\w+\)) >> /g, "$1 >>> ");
    await bench.write([["core.v", repaired]]);
}
/** Writes a stimulus for the Verilog bench, as big-endian words, and gives the arguments to run it with. */
export async function prepareVerilogRun(bench, stimulus) {
    await bench.write([["stimulus.bin", Buffer.from(stimulus.words.slice().buffer).swap32()]]);
    return [`+results=${stimulus.results.length}`];
}
const writeVerilogBench = (bench, core) => bench.write([[`${BENCH}.v`, render("shared/testbench.v", coreView(core))]]);
/** Runs Verilog files that are on the workbench: the converted core, or its netlist with the cells' models. */
export async function simulateInIcarus(bench, sources, stimulus) {
    await writeVerilogBench(bench, stimulus.core);
    await bench.run("iverilog", ["-g2012", "-s", BENCH, "-o", "bench.vvp", `${BENCH}.v`, ...sources]);
    return judge(bench, stimulus, await bench.attempt("vvp", ["-n", "bench.vvp", ...(await prepareVerilogRun(bench, stimulus))]));
}
/** Converts and compiles the core, and gives the program's path. It runs on the workbench. */
export async function buildWithVerilator(folder, core, bench) {
    await convertToVerilog(folder, core.map.name, bench);
    await writeVerilogBench(bench, core);
    await bench.write([["main.cpp", render("shared/verilator-main.cpp", {})]]);
    const options = [
        "--cc",
        "--exe",
        "--build",
        "-O3",
        "-Wno-fatal",
        "-Wno-lint",
        "-MAKEFLAGS",
        "OPT_FAST=-O2",
    ];
    await bench.run("verilator", [...options, "--top-module", BENCH, `${BENCH}.v`, "core.v", "main.cpp"]);
    return join(bench.path, "obj_dir", `V${BENCH}`);
}
/** For long runs: hundreds of times GHDL's speed, after compiling once for all that `work` simulates. */
export function withVerilator(folder, core, work) {
    return Workbench.use(async (bench) => {
        const program = await buildWithVerilator(folder, core, bench);
        return work(async (stimulus) => judge(bench, stimulus, await bench.attempt(program, await prepareVerilogRun(bench, stimulus))));
    });
}
export const simulateInVerilator = (folder, stimulus) => withVerilator(folder, stimulus.core, (simulate) => simulate(stimulus));
