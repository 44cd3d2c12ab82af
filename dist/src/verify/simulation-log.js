import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { lowBits } from "../fixed/index.js";
import { packed } from "../firmware/core.js";
import { nameOf, wordAt } from "../firmware/register-map.js";
import { hex } from "../firmware/text.js";
function portValues(ports, word) {
    // A digit with an undefined bit reads differently as 0 and as f.
    const [low, high] = ["0", "f"].map((digit) => BigInt(`0x${word.replace(/[^\da-f]/g, digit)}`));
    return packed(ports).map((port) => {
        const field = (bits) => lowBits(bits >> BigInt(port.low), port.bits, port.signed);
        return field(low) === field(high) ? String(field(low)) : "undefined";
    });
}
function describeResult(stimulus, at, actual) {
    const { outputs } = stimulus.core;
    const expected = stimulus.results[at];
    const due = portValues(outputs, expected.packed);
    const got = actual === undefined ? outputs.map(() => "nothing") : portValues(outputs, actual);
    const ports = outputs.map(({ name }, port) => `  ${name}: emulator ${due[port]}, HDL ${got[port]}${due[port] === got[port] ? "" : "  <- differs"}`);
    return [
        `first mismatch, at vector ${at}:`,
        ...ports,
        ...(expected.explain ? [expected.explain()] : []),
    ].join("\n");
}
/** Holds the log that a testbench left against what the emulator expects. */
export async function judge(bench, stimulus, run) {
    const path = join(bench.path, "results.txt");
    const entries = (existsSync(path) ? await readFile(path, "utf8") : "")
        .split("\n")
        .map((line) => line.split(" "));
    const [sends, results, reads] = ["i", "o", "r"].map((kind) => entries.filter((entry) => entry[0] === kind));
    const wrongResults = stimulus.results.flatMap((due, at) => (results[at]?.[2] === due.packed ? [] : [at]));
    const wrongReads = stimulus.reads.flatMap((due, at) => Number(`0x${reads[at]?.[2]}`) === due.value ? [] : [at]);
    const surplus = Math.max(0, results.length - stimulus.results.length);
    const faults = [];
    const incomplete = results.length < stimulus.results.length || reads.length < stimulus.reads.length;
    if (incomplete)
        faults.push(`the simulation ended after ${results.length} results:\n${run.lastWords}`);
    if (wrongReads[0] < reads.length) {
        const { offset, value } = stimulus.reads[wrongReads[0]];
        const word = wordAt(stimulus.core.map, offset);
        const name = word ? `register ${nameOf(word)}` : `the unused word ${hex(offset)}`;
        faults.push(`${name} reads 0x${reads[wrongReads[0]][2]}, not ${hex(value, 8)}`);
    }
    if (wrongResults.length > 0 && results.length > 0)
        faults.push(describeResult(stimulus, wrongResults[0], results[wrongResults[0]]?.[2]));
    if (surplus > 0)
        faults.push(`${surplus} results too many`);
    if (faults.length === 0 && !run.succeeded)
        faults.push(`the simulation failed:\n${run.lastWords}`);
    return {
        vectors: stimulus.results.length,
        mismatches: wrongResults.length + wrongReads.length + surplus,
        faults,
        // A send is logged in the clock after its last edge.
        sentAt: sends.map((entry) => Number(entry[1]) - 1),
        receivedAt: results.map((entry) => Number(entry[1])),
    };
}
