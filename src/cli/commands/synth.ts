import type { Argv } from "yargs";
import { synth } from "../../jobs/synth.ts";
import { columns, observed, print } from "../terminal.ts";

export default (parser: Argv) =>
  parser.command(
    "synth <dir>",
    "Count a folder's logic with GHDL and Yosys",
    (command) =>
      command
        .positional("dir", { type: "string", demandOption: true, describe: "An output folder, pulse or BDT" })
        .options({
          clock: {
            type: "boolean",
            describe: "Also estimate the clock with nextpnr-ecp5, or else nextpnr-ice40",
          },
          json: { type: "boolean", describe: "Print JSON" },
        })
        .example("$0 synth out/run42", "Size on an ECP5, after testing the netlist")
        .example("$0 synth out/run42 --clock", "And the clock after placing and routing"),
    async (argv) => {
      const result = await observed((observer) => synth(argv.dir, { clock: argv.clock, observer }));
      if (argv.json) return print(JSON.stringify(result, null, 2));
      print(
        `On an ECP5, by ${result.tool}. The netlist gave the emulator's result on ${result.netlistVectors} vectors.`,
      );
      print(
        columns([
          ["sites (LUT4 + 2 x CCU2C)", `${result.sites}`],
          ["LUTs (with distributed RAM)", `${result.luts}`],
          ["flip-flops", `${result.flipFlops}`],
          ["multipliers (18 x 18)", `${result.multipliers}`],
          ["block RAMs (18 kbit)", `${result.blockRams}`],
          ["distributed RAMs (16 x 4)", `${result.lutRams}`],
          ["latency", `at most ${result.latency} clocks`],
          ...(result.mhz === undefined ? [] : [["clock", `${result.mhz} MHz by ${result.clockProxy}`]]),
        ]),
      );
    },
  );
