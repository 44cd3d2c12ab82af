import { InputError } from "../support/errors.js";
import { FORCE } from "./common-options.js";
import { PACKAGING_OPTIONS } from "./packaging-options.js";
import { TOLERANCE } from "./tolerance.js";
const group = "Core:";
/** The options of every command that ends in a tree core. */
export const firmwareOptions = {
    tolerance: {
        ...TOLERANCE,
        group,
        describe: "Largest error in a score, for any input",
        defaultDescription: "2^-8, or less for a regression of small numbers",
    },
    core: {
        type: "string",
        group,
        describe: "logic (unrolled), table (reloadable), or the folder of a built table core to fit",
        defaultDescription: "logic",
    },
    "input-type": {
        type: "string",
        array: true,
        group,
        describe: "NAME=TYPE, or TYPE for all: float32, uint12, int16, fixed16.4, uint8+nan",
    },
    probability: { type: "boolean", group, describe: "Also give the probability, through a lookup table" },
    clock: {
        type: "number",
        group,
        describe: "Logic core: the least latency that meets so many MHz on an ECP5",
    },
    latency: { type: "number", group, describe: "Logic core: clocks from input to decision" },
    "clocks-per-event": {
        type: "number",
        group,
        describe: "Table core: at most so many",
        defaultDescription: "32",
    },
    "max-trees": { type: "number", group, describe: "Table core: room for so many trees an output" },
    "max-depth": { type: "number", group, describe: "Table core: room for any tree of this depth" },
    board: {
        type: "string",
        group,
        describe: "The board to load, as crate.sfp.board",
        defaultDescription: "0.0.0",
    },
    base: {
        type: "number",
        alias: "base-address",
        group,
        describe: "The address of the core's registers",
        defaultDescription: "0x680000",
    },
    ...PACKAGING_OPTIONS,
    force: FORCE,
};
function boardOf(text) {
    if (!/^\d+\.\d+\.\d+$/.test(text))
        throw new InputError(`--board must be crate.sfp.board, such as 0.1.3, not "${text}"`);
    const [crate, sfp, board] = text.split(".").map(Number);
    return { crate, sfp, board };
}
export function firmwareSettings(argv) {
    const { core, clock, tolerance, probability, latency, board, base, name, language, force } = argv;
    if (Array.isArray(base))
        throw new InputError("--base and --base-address are one option; give it once");
    return {
        core,
        clock,
        tolerance,
        probability,
        latency,
        inputType: argv["input-type"],
        clocksPerEvent: argv["clocks-per-event"],
        maxTrees: argv["max-trees"],
        maxDepth: argv["max-depth"],
        board: board === undefined ? undefined : boardOf(board),
        base,
        name,
        language,
        force,
    };
}
