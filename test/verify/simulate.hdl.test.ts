import { describe, expect, test } from "vitest";
import { folderInMemory } from "../../src/firmware/folder.ts";
import {
  convertToVerilog,
  simulateInGhdl,
  simulateInIcarus,
  simulateInVerilator,
} from "../../src/verify/simulate.ts";
import { synthesize } from "../../src/verify/synthesize.ts";
import { Workbench } from "../../src/verify/tools.ts";
import { adder } from "../firmware/adder.ts";

const inIcarus = (folder, stimulus) =>
  Workbench.use(async (bench) => {
    await convertToVerilog(folder, "adder", bench);
    return simulateInIcarus(bench, ["core.v"], stimulus);
  });

function edited(from, to) {
  const { files, stimulus } = adder();
  files.set("hdl/adder.vhd", files.get("hdl/adder.vhd").replace(from, to));
  return [folderInMemory(files), stimulus];
}

test.each([simulateInGhdl, inIcarus, simulateInVerilator])(
  "a right core passes, with its latency (%#)",
  async (simulate) => {
    const { files, stimulus } = adder();
    const run = await simulate(folderInMemory(files), stimulus);
    expect(run).toMatchObject({ vectors: 3, mismatches: 0, faults: [] });
    expect(run.receivedAt.map((clock, at) => clock - run.sentAt[at])).toEqual([1, 1, 1]);
  },
);

describe.each([simulateInGhdl, inIcarus])("a wrong core fails (%#)", (simulate) => {
  test("a wrong result is shown port by port", async () => {
    const run = await simulate(...edited("+ signed(bias)", "- signed(bias)"));
    expect(run.mismatches).toBe(3);
    expect(run.faults[0]).toContain("out_sum: emulator 0, HDL 6  <- differs\n  a 1, b 2");
  });

  test("a register that does not read back is named", async () => {
    const run = await simulate(...edited('bus_read_data <= x"000000" & bias;', ""));
    expect(run.faults).toEqual(["register sum.bias reads 0x00000000, not 0x000000fd"]);
  });

  test("a core that never answers", async () => {
    const run = await simulate(...edited("in_valid and not reset", "'0'"));
    expect(run.mismatches).toBe(3);
    expect(run.faults[0]).toContain("hangs");
  });

  test("a core that answers too often", async () => {
    const run = await simulate(...edited("in_valid and not reset", "not reset"));
    expect(run.faults.at(-1)).toContain("too many");
  });
});

test("VHDL that does not analyse fails with GHDL's message", async () => {
  const run = await simulateInGhdl(...edited("end process;", "end proces;"));
  expect(run.faults[0]).toContain("adder.vhd");
});

describe("synthesis", () => {
  const subjectOf = ({ core, configuration, stimulus }) => ({
    core,
    configuration,
    emulate: async () => ({ stimulus }),
  });

  test("counts a netlist that passes, and times it", async () => {
    const design = adder();
    const result = await synthesize(subjectOf(design), folderInMemory(design.files), { clock: true });
    expect(result).toMatchObject({ multipliers: 0, blockRams: 0, latency: 1, netlistVectors: 3 });
    expect(result.sites).toBeGreaterThan(22);
    expect(result.clockMHz).toBeGreaterThan(60);
  });

  test("refuses to count one that fails", async () => {
    const [folder] = edited("+ signed(bias)", "- signed(bias)");
    await expect(synthesize(subjectOf(adder()), folder)).rejects.toThrow("not counted");
  });
});
