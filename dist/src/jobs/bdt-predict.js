import { boundCaveat } from "../cores/trees/bound.js";
import { outputSuffix } from "../cores/trees/core.js";
import { scoreBound } from "../cores/trees/design.js";
import { treeKind } from "../cores/trees/kind.js";
import { typeName } from "../cores/trees/ports.js";
import { loadedBoards } from "../firmware/read-boards.js";
import { writeCsv } from "../formats/csv-writer.js";
import { openTable } from "../formats/table/table.js";
import { beginsWith } from "../support/output-file.js";
import { inputColumns } from "../trees/input-names.js";
import { openTrees } from "./bdt-folder.js";
import { BdtScorer } from "./bdt-scorer.js";
/** A folder's model and core, with the core's registers loaded from the folder's `board.gos`. */
export async function loadBdt(dir, observer) {
    const { folder, design: trees } = await openTrees(dir);
    const { boards } = await loadedBoards(folder, treeKind.implement(trees).configuration, observer);
    return new BdtScorer(trees.design, boards[0].writes);
}
const isScoreTable = beginsWith(/^score_float(?:_0)?(?:,(?:score_float|score_fixed|decision)(?:_\d+)?)+\r?\n/);
function errorAt({ float, fixed }, row) {
    let error = 0;
    for (let output = 0; output < float.length; output++)
        error = Math.max(error, Math.abs(float[output][row] - fixed[output][row]));
    return error;
}
/** Scores each row of a table with the float model and with the core's emulator. */
export async function bdtPredict(dir, file, output, options = {}) {
    const { observer, inexact } = options;
    const scorer = await loadBdt(dir, observer);
    const { model, hardware } = scorer.design;
    const table = await openTable(file, observer);
    const numbers = inputColumns(table, model.inputs);
    const header = ["score_float", "score_fixed", ...(options.decisions ? ["decision"] : [])].flatMap((name) => model.outputs.map((_, k) => name + outputSuffix(hardware, k)));
    const result = { rows: 0, maxError: 0, bound: scoreBound(scorer.design), rowsBeyondBound: 0 };
    let firstBeyond = "";
    await writeCsv(output, header, async (csv) => {
        for await (const batch of table.read({ numbers })) {
            const scores = scorer.score(batch.numbers, {
                inexact,
                place: (row, input) => batch.place(row, numbers[input]),
            });
            csv.columns([...scores.float, ...scores.fixed, ...(options.decisions ? scores.decisions : [])]);
            result.rows += batch.rows;
            for (let row = 0; row < batch.rows; row++) {
                const error = errorAt(scores, row);
                result.maxError = Math.max(result.maxError, error);
                if (error > result.bound && result.rowsBeyondBound++ === 0)
                    firstBeyond = batch.place(row);
            }
        }
    }, { inputs: [file], replaces: isScoreTable });
    hardware.ports.forEach((port, input) => {
        const count = scorer.replaced[input];
        if (count > 0)
            observer?.note?.(`"${port.name}": ${count} of the values do not fit its ${typeName(port)} port, and were sent as one that does` +
                (inexact ? "" : "; that changed no leaf"));
    });
    if (result.rowsBeyondBound > 0)
        observer?.note?.(`in ${result.rowsBeyondBound} of the rows, first at ${firstBeyond}, the scores differ by more than the bound; ` +
            "it holds for values that the ports carry exactly, and rounding a value can take it across a threshold");
    return { ...result, caveat: boundCaveat(model) };
}
