import { loadedBoards } from "../firmware/read-boards.js";
import { CheckFailure } from "../support/errors.js";
import { estimateClock } from "./clock-proxy.js";
import { mapToEcp5 } from "./netlist.js";
import { convertToVerilog } from "./simulate.js";
import { Workbench } from "./tools.js";
/** GHDL, then Yosys. GHDL's conversion can be silently wrong, so only a netlist that passes the vectors is counted. */
export async function synthesize(subject, folder, options = {}) {
    const { core, configuration } = subject;
    const { observer } = options;
    const progress = (done) => observer?.progress?.("synthesis", done, options.clock ? 3 : 2);
    const { boards } = await loadedBoards(folder, configuration, observer);
    const { stimulus } = await subject.emulate({ boards, files: [], hdl: { simulator: "netlist" } });
    const size = await Workbench.use(async (bench) => {
        progress(0);
        await convertToVerilog(folder, core.map.name, bench);
        const netlist = await mapToEcp5(bench, core.map.name);
        progress(1);
        const { faults, vectors } = await netlist.simulate(stimulus);
        if (faults.length > 0)
            throw new CheckFailure(`the synthesized netlist differs from the emulator, so it is not counted:\n${faults.join("\n")}`);
        progress(2);
        const count = (cell) => netlist.cells[cell] ?? 0;
        return {
            sites: count("LUT4") + 2 * count("CCU2C"),
            flipFlops: count("TRELLIS_FF"),
            multipliers: count("MULT18X18D"),
            blockRams: count("DP16KD"),
            lutRams: count("TRELLIS_DPR16X4"),
            latency: core.latency,
            netlistVectors: vectors,
            tool: netlist.tool,
        };
    });
    if (!options.clock)
        return size;
    const clock = await estimateClock(subject, folder);
    progress(3);
    return { ...size, ...clock };
}
