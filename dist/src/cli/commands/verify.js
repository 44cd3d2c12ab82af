import { verify } from "../../jobs/verify.js";
import { CheckFailure } from "../../support/errors.js";
import { SIMULATORS } from "../../verify/simulate.js";
import { THREADS } from "../common-options.js";
import { readerOptions, readerSettings } from "../reader-options.js";
import { observed, print } from "../terminal.js";
export default (parser) => parser.command("verify <dir> [files..]", "Check a folder's board files, error bound and VHDL", (command) => readerOptions(command)
    .positional("dir", { type: "string", demandOption: true, describe: "An output folder, pulse or BDT" })
    .positional("files", {
    type: "string",
    array: true,
    describe: "Traces or rows; without any, corner cases are made",
})
    .options({
    hdl: {
        type: "boolean",
        describe: "Also simulate the HDL and compare every bit with the emulator",
    },
    "hdl-vectors": {
        type: "number",
        requiresArg: true,
        describe: "How many vectors to simulate; implies --hdl",
    },
    simulator: {
        choices: SIMULATORS,
        describe: "Implies --hdl; by default GHDL, Icarus for Verilog, and Verilator for long runs",
    },
    top: {
        type: "string",
        requiresArg: true,
        describe: "Simulate your own entity or module, which has the core's ports",
    },
    sources: {
        type: "string",
        array: true,
        requiresArg: true,
        describe: "The VHDL or Verilog files of --top",
    },
    standard: {
        type: "string",
        choices: ["93", "08"],
        defaultDescription: "08",
        describe: "The VHDL of --sources",
    },
    model: { type: "boolean", describe: "Also compile the C model and compare it with the emulator" },
    threads: THREADS,
    formal: { type: "boolean", describe: "Also prove a logic core for every input; needs yosys" },
    json: { type: "boolean", describe: "Print JSON" },
    junit: {
        type: "string",
        requiresArg: true,
        describe: "Write the checks to this file as JUnit XML",
    },
})
    .example("$0 verify out/run42 --hdl --model --junit verify.xml", "Everything, with no data: for CI")
    .example("$0 verify out/run42 run043.lmd.gz", "Float against fixed point on recorded traces")
    .example("$0 verify out/run42 --hdl-vectors 100000", "A long run through Verilator")
    .example("$0 verify out/bdt --top trigger --sources trigger.vhd", "Your own design around the core"), async (argv) => {
    const { files, hdl, hdlVectors, simulator, top, sources, standard, model, junit } = argv;
    const options = {
        files,
        reader: readerSettings(argv),
        threads: argv.threads,
        hdl,
        hdlVectors,
        simulator,
        top,
        sources,
        standard,
        model,
        junit,
        formal: argv.formal,
    };
    const result = await observed((observer) => verify(argv.dir, { ...options, observer }));
    const failed = result.checks.filter((check) => !check.passed);
    if (argv.json)
        print(JSON.stringify(result, null, 2));
    else {
        for (const { passed, name, detail } of result.checks)
            print(`${passed ? "ok    " : "FAILED"}  ${name}: ${detail.replaceAll("\n", "\n          ")}`);
        for (const sentence of [...result.boundLimits, ...result.unchecked])
            print(`note    ${sentence}`);
    }
    if (failed.length > 0)
        throw new CheckFailure(`${argv.dir} failed verification: ${failed[0].detail.split("\n")[0]}`);
});
