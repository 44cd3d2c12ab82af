import { group } from "d3-array";
import { boardName } from "../src/firmware/configuration.js";
import { pulseInputs } from "../src/firmware/pulse-bdt/inputs.js";
import { RegisterImage } from "../src/firmware/register-image.js";
import { fixedScores } from "../src/quantize/tree-design.js";
import { TreeEmulator } from "./trees.js";
/** The table cores behind the pulse cores of all boards, loaded from the boards' writes. */
export class PulseTrees {
    #design;
    #inputs;
    #emulators;
    constructor(design, boards) {
        this.#design = design.models[0];
        this.#inputs = pulseInputs(design.pulse.formats);
        const load = (board) => new RegisterImage(design.treeCore.map, design.split(board).trees.writes);
        this.#emulators = new Map(boards.map((board) => [boardName(board), new TreeEmulator(design.models[0], load(board))]));
    }
    /** In the order of the results. Many at once are much quicker than one by one. */
    answers(results) {
        const answers = [];
        for (const [board, rows] of group(results.keys(), (row) => boardName(results[row].place))) {
            const columns = this.#inputs.map((input) => Float64Array.from(rows, (row) => input.read(results[row].ports, results[row].place.channel)));
            const { scores, decisions } = this.#emulators.get(board).run(columns);
            const [linked] = fixedScores(this.#design, scores);
            rows.forEach((row, k) => (answers[row] = { steps: scores[0][k], score: linked[k], species: decisions[0][k] }));
        }
        return answers;
    }
}
