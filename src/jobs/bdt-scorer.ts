import { TreeEmulator } from "../../emulator/trees/top.ts";
import { fixedScores, type TreeDesign } from "../cores/trees/design.ts";
import {
  carried,
  type InputPort,
  keyRange,
  standInsFor,
  typeName,
  valueOfKey,
} from "../cores/trees/ports.ts";
import type { RegisterWrite } from "../firmware/register-map.ts";
import { InputError } from "../support/errors.ts";
import { columnScorer } from "../trees/columns.ts";
import { distinctCuts, splitsByInput, treesOf } from "../trees/ensemble.ts";
import { leafFor } from "../trees/evaluate.ts";
import { firstPassing } from "../trees/floats.ts";
import { findName } from "../trees/input-names.ts";

/** A column for each output, with an entry for each event. Scores are on the scale of the model's own library. */
export interface BdtScores {
  readonly float: Float64Array[];
  readonly fixed: Float64Array[];
  readonly decisions: Uint8Array[];
}

export interface ScoreOptions {
  /** Send a value that its port cannot carry as the nearest below or inside that it can, even if a leaf changes. */
  readonly inexact?: boolean;
  /** Names a value in a message. */
  readonly place?: (row: number, input: number) => string;
}

const rangeOf = (port: InputPort) => keyRange(port).map((key) => valueOfKey(port, key));

/** The rows whose value is not one of the port's. A float port only rounds, so it refuses nothing but NaN. */
function unusualRows(port: InputPort, column: Float64Array, rows: number, allowsNaN: boolean): number[] {
  const found = [];
  const [least, greatest] = rangeOf(port);
  const scale = 2 ** port.fraction;
  const float = port.encoding === "float32";
  for (let row = 0; row < rows; row++) {
    const value = column[row];
    if (value >= least && value <= greatest && (float || Math.floor(value * scale) === value * scale))
      continue;
    if (!(allowsNaN && Number.isNaN(value))) found.push(row);
  }
  return found;
}

/** The float model and the core's emulator, side by side. */
export class BdtScorer {
  readonly design: TreeDesign;
  /** For each input, how many values so far were sent as another value, since the port cannot carry them. */
  readonly replaced: number[];
  readonly #float: ReturnType<typeof columnScorer>;
  readonly #emulator: TreeEmulator;
  readonly #standIns: (number | undefined)[];
  readonly #cuts: number[][];

  /** By default the core's registers hold what the design's `board.gos` writes. */
  constructor(design: TreeDesign, writes?: readonly RegisterWrite[]) {
    this.design = design;
    this.replaced = design.model.inputs.map(() => 0);
    this.#float = columnScorer(design.model);
    this.#emulator = new TreeEmulator(design, writes);
    this.#standIns = standInsFor(design.model, design.hardware.ports);
    this.#cuts = splitsByInput(design.model).map(distinctCuts);
  }

  /** `columns` has the model's inputs, in its order. */
  score(columns: readonly Float64Array[], options: ScoreOptions = {}): BdtScores {
    const rows = columns[0].length;
    const { scores, decisions } = this.#emulator.run(this.#onPorts(columns, rows, options), rows);
    return { float: this.#float(columns, rows), fixed: fixedScores(this.design, scores), decisions };
  }

  /** The columns as the ports carry them. */
  #onPorts(columns: readonly Float64Array[], rows: number, options: ScoreOptions): readonly Float64Array[] {
    const { model, hardware } = this.design;
    const { place = (row, input) => `row ${row + 1}, column "${model.inputs[input]}"` } = options;
    const sent = [...columns];
    hardware.ports.forEach((port, input) => {
      const unusual = unusualRows(port, columns[input], rows, port.nullable && model.acceptsMissing);
      if (unusual.length > 0) sent[input] = columns[input].slice();
      this.replaced[input] += unusual.length;
      for (const row of unusual) {
        const value = columns[input][row];
        if (Number.isNaN(value) && !model.acceptsMissing)
          throw new InputError(
            `${place(row, input)}: the value is missing, and this model has no rule for that`,
          );
        sent[input][row] = carried(port, value, this.#standIns[input] ?? 0);
        if (options.inexact || this.#isAlike(input, value, sent[input][row])) continue;
        if (this.#changesLeaf(columns, sent, row))
          throw new InputError(`${place(row, input)}: ${refusal(port, value)}`);
      }
    });
    return sent;
  }

  /** Whether no split can tell the two apart. */
  #isAlike(input: number, value: number, sent: number): boolean {
    if (Number.isNaN(value)) return this.#standIns[input] !== undefined;
    const cuts = this.#cuts[input];
    const cast = this.design.model.precision === "float32" ? Math.fround : Number;
    const [low, high] = [cast(Math.min(value, sent)), cast(Math.max(value, sent))];
    return !(cuts[firstPassing(0, cuts.length - 1, (k) => cuts[k] > low)] <= high);
  }

  #changesLeaf(columns: readonly Float64Array[], sent: readonly Float64Array[], row: number): boolean {
    const { model } = this.design;
    const cast = model.precision === "float32" ? Math.fround : Number;
    const [before, after] = [columns, sent].map((each) => each.map((column) => cast(column[row])));
    return treesOf(model).some((tree) => leafFor(tree, before) !== leafFor(tree, after));
  }
}

function refusal(port: InputPort, value: number): string {
  const wider = Number.isNaN(value) ? `${typeName(port)}+nan` : "float32";
  return (
    `the core's ${typeName(port)} port, from ${rangeOf(port).join(" to ")}, cannot carry ${value}, and the value ` +
    `in its place would change a leaf. Make the core again with the input type "${port.name}=${wider}"`
  );
}

/** Runs the core's emulator on columns named by `inputs`. A core that was built earlier may have other ports too. */
export function coreScorer(
  scorer: BdtScorer,
  inputs: readonly string[],
): (columns: readonly Float64Array[]) => BdtScores {
  const places = scorer.design.model.inputs.map((name) => findName(inputs, name));
  return (columns) =>
    scorer.score(
      places.map((place) => columns[place] ?? new Float64Array(columns[0].length)),
      { inexact: true },
    );
}
