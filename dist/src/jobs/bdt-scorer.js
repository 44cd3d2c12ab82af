import { TreeEmulator } from "../../emulator/trees/top.js";
import { fixedScores } from "../cores/trees/design.js";
import { carried, keyRange, standInsFor, typeName, valueOfKey, } from "../cores/trees/ports.js";
import { InputError } from "../support/errors.js";
import { columnScorer } from "../trees/columns.js";
import { distinctCuts, splitsByInput, treesOf } from "../trees/ensemble.js";
import { leafFor } from "../trees/evaluate.js";
import { firstPassing } from "../trees/floats.js";
import { findName } from "../trees/input-names.js";
const rangeOf = (port) => keyRange(port).map((key) => valueOfKey(port, key));
/** The rows whose value is not one of the port's. A float port only rounds, so it refuses nothing but NaN. */
function unusualRows(port, column, rows, allowsNaN) {
    const found = [];
    const [least, greatest] = rangeOf(port);
    const scale = 2 ** port.fraction;
    const float = port.encoding === "float32";
    for (let row = 0; row < rows; row++) {
        const value = column[row];
        if (value >= least && value <= greatest && (float || Math.floor(value * scale) === value * scale))
            continue;
        if (!(allowsNaN && Number.isNaN(value)))
            found.push(row);
    }
    return found;
}
/** The float model and the core's emulator, side by side. */
export class BdtScorer {
    design;
    /** For each input, how many values so far were sent as another value, since the port cannot carry them. */
    replaced;
    #float;
    #emulator;
    #standIns;
    #cuts;
    /** By default the core's registers hold what the design's `board.gos` writes. */
    constructor(design, writes) {
        this.design = design;
        this.replaced = design.model.inputs.map(() => 0);
        this.#float = columnScorer(design.model);
        this.#emulator = new TreeEmulator(design, writes);
        this.#standIns = standInsFor(design.model, design.hardware.ports);
        this.#cuts = splitsByInput(design.model).map(distinctCuts);
    }
    /** `columns` has the model's inputs, in its order. */
    score(columns, options = {}) {
        const rows = columns[0].length;
        const { scores, decisions } = this.#emulator.run(this.#onPorts(columns, rows, options), rows);
        return { float: this.#float(columns, rows), fixed: fixedScores(this.design, scores), decisions };
    }
    /** The columns as the ports carry them. */
    #onPorts(columns, rows, options) {
        const { model, hardware } = this.design;
        const { place = (row, input) => `row ${row + 1}, column "${model.inputs[input]}"` } = options;
        const sent = [...columns];
        hardware.ports.forEach((port, input) => {
            const unusual = unusualRows(port, columns[input], rows, port.nullable && model.acceptsMissing);
            if (unusual.length > 0)
                sent[input] = columns[input].slice();
            this.replaced[input] += unusual.length;
            for (const row of unusual) {
                const value = columns[input][row];
                if (Number.isNaN(value) && !model.acceptsMissing)
                    throw new InputError(`${place(row, input)}: the value is missing, and this model has no rule for that`);
                sent[input][row] = carried(port, value, this.#standIns[input] ?? 0);
                if (options.inexact || this.#isAlike(input, value, sent[input][row]))
                    continue;
                if (this.#changesLeaf(columns, sent, row))
                    throw new InputError(`${place(row, input)}: ${refusal(port, value)}`);
            }
        });
        return sent;
    }
    /** Whether no split can tell the two apart. */
    #isAlike(input, value, sent) {
        if (Number.isNaN(value))
            return this.#standIns[input] !== undefined;
        const cuts = this.#cuts[input];
        const cast = this.design.model.precision === "float32" ? Math.fround : Number;
        const [low, high] = [cast(Math.min(value, sent)), cast(Math.max(value, sent))];
        return !(cuts[firstPassing(0, cuts.length - 1, (k) => cuts[k] > low)] <= high);
    }
    #changesLeaf(columns, sent, row) {
        const { model } = this.design;
        const cast = model.precision === "float32" ? Math.fround : Number;
        const [before, after] = [columns, sent].map((each) => each.map((column) => cast(column[row])));
        return treesOf(model).some((tree) => leafFor(tree, before) !== leafFor(tree, after));
    }
}
function refusal(port, value) {
    const wider = Number.isNaN(value) ? `${typeName(port)}+nan` : "float32";
    return (`the core's ${typeName(port)} port, from ${rangeOf(port).join(" to ")}, cannot carry ${value}, and the value ` +
        `in its place would change a leaf. Make the core again with the input type "${port.name}=${wider}"`);
}
/** Runs the core's emulator on columns named by `inputs`. A core that was built earlier may have other ports too. */
export function coreScorer(scorer, inputs) {
    const places = scorer.design.model.inputs.map((name) => findName(inputs, name));
    return (columns) => scorer.score(places.map((place) => columns[place] ?? new Float64Array(columns[0].length)), { inexact: true });
}
