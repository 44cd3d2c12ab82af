// The logic core and the table core behind the interface of all cores.
import * as z from "zod";
import { TreeEmulator } from "../../../emulator/trees/top.js";
import { DEFAULT_BASE } from "../../firmware/configuration.js";
import { openTable } from "../../formats/table/table.js";
import { thinned } from "../../support/thinned.js";
import { nodesOf, treesOf } from "../../trees/ensemble.js";
import { inputColumns } from "../../trees/input-names.js";
import { columnsOf, outputPorts, sendEvents } from "./beats.js";
import { treeCModel } from "./c-model.js";
import { PLAIN_WALKS, treeReference } from "./claims.js";
import { clocksPerEvent, treeCore } from "./core.js";
import { sitesOf } from "./cost.js";
import { TREE_REVISION } from "./design.js";
import { logicProof } from "./proof.js";
import { shortfalls } from "./refit.js";
import { checkAddressSpace, treeWrites } from "./registers.js";
import { restoreDesign, storeDesign } from "./stored.js";
import { cornerEvents, sampleEvents, tiedEvents } from "./vectors.js";
import { contentFiles, treeSources } from "./vhdl.js";
export const FIRST_BOARD = { board: { crate: 0, sfp: 0, board: 0 }, base: DEFAULT_BASE };
/** The effort that each simulator gets through in some seconds, and how many events are few enough anyway. */
const BUDGETS = {
    ghdl: { effort: 2e5, least: 200 },
    verilator: { effort: 2e8, least: 200 },
    netlist: { effort: 5e3, least: 50 },
};
/** What a node costs a simulator. */
const NODE_EFFORT = { logic: 0.01, table: 0.08 };
const effortOf = ({ sums, hardware }) => (sums.flatMap((sum) => sum.trees.flatMap(nodesOf)).length + 100) * NODE_EFFORT[hardware.engine.kind];
function eventBudget(design, { simulator, vectors }) {
    const { effort, least } = BUDGETS[simulator];
    return vectors ?? Math.max(least, Math.floor(effort / effortOf(design)));
}
/** Evenly spaced corner cases, in bounded memory, and then the ties. */
function simulatedEvents(design, request) {
    const budget = eventBudget(design, request);
    let kept = [];
    let [stride, seen] = [1, 0];
    for (const batch of cornerEvents(design)) {
        kept = kept.concat(batch.filter(() => seen++ % stride === 0));
        for (; kept.length > 2 * budget; stride *= 2)
            kept = kept.filter((_, k) => k % 2 === 0);
    }
    const ties = tiedEvents(design).slice(0, budget >> 2);
    return [...thinned(kept, budget - ties.length), ...ties];
}
async function* recordedEvents(design, files, observer) {
    for (const file of files) {
        const table = await openTable(file, observer);
        const numbers = inputColumns(table, design.model.inputs);
        for await (const batch of table.read({ numbers }))
            yield sampleEvents(design, batch.numbers, batch.rows);
    }
}
function implement({ design, placement }) {
    const { ports, engine, revision } = design.hardware;
    const core = treeCore(design);
    checkAddressSpace(core.map);
    const lacking = shortfalls(design);
    if (lacking.length > 0)
        throw new Error(`its trees need ${lacking.join(", ")}`);
    const ownWrites = treeWrites(core.map, design);
    const eventsOf = (vectors) => vectors.map(({ event }) => event);
    const emulated = (way) => (writes) => {
        const emulator = new TreeEmulator(design, writes);
        return {
            run: (vectors) => outputPorts(emulator[way](columnsOf(eventsOf(vectors), ports.length))),
        };
    };
    return {
        core,
        configuration: {
            map: core.map,
            base: placement.base,
            boards: [{ ...placement.board, writes: ownWrites }],
        },
        sources: () => treeSources(design, core, ownWrites),
        estimatedLuts: () => sitesOf(design),
        contents: () => contentFiles(core, ownWrites),
        proof: () => engine.kind === "logic" && revision === TREE_REVISION ? logicProof(design, engine) : undefined,
        model: emulated("runPlain"),
        fast: emulated("run"),
        plainInputs: Math.ceil(PLAIN_WALKS / Math.max(1, treesOf(design.model).length)),
        cModel: treeCModel(design, core.map),
        ...treeReference(design),
        *corners() {
            yield* cornerEvents(design);
            yield tiedEvents(design);
        },
        recorded: (files, _, observer) => recordedEvents(design, files, observer),
        keep: (vector) => vector,
        describe: ({ event }) => `the event with ${ports.map(({ name }, k) => `${name} = ${event[k]}`).join(", ")}`,
        budget: (request) => eventBudget(design, request),
        effort: effortOf(design),
        simulated: (request) => simulatedEvents(design, request),
        send: (stimulus, vectors) => sendEvents(stimulus, ports, eventsOf(vectors)),
        gaps: 1 - 1 / (1 + Math.min(clocksPerEvent(design.hardware), 16)),
    };
}
const placed = z.object({
    placement: z.object({ board: z.object({ crate: z.int(), sfp: z.int(), board: z.int() }), base: z.int() }),
});
export const treeKind = {
    name: "bdt",
    store: ({ design, placement }) => ({ placement, ...storeDesign(design) }),
    parse(stored) {
        const trees = { design: restoreDesign(stored), placement: placed.parse(stored).placement };
        // Only laying the tables out shows that every value fits its register.
        implement(trees);
        return trees;
    },
    implement,
};
