import { InputError } from "../support/errors.ts";
import { type Ensemble, withInputs } from "../trees/ensemble.ts";
import { cutOnKeys } from "./tree-cuts.ts";
import {
  boundOf,
  cutsFor,
  leafBitsFor,
  scoreBitsFor,
  sumBudget,
  type TreeDesign,
  type TreeOptions,
} from "./tree-design.ts";
import { greatestOf, roundSum } from "./tree-leaves.ts";
import { entriesUsed, layTables } from "./tree-table.ts";

/** Fits a new model to a table core that is already built, or refuses it with all that it would need. */
export function refitTrees(
  retrained: Ensemble,
  built: TreeDesign,
  options: Pick<TreeOptions, "tolerance" | "cuts"> = {},
): TreeDesign {
  const { hardware } = built;
  const { engine, ports, fractionBits } = hardware;
  if (engine.kind !== "table")
    throw new InputError(
      "that core is a logic core, whose trees are fixed at synthesis; only a table core reloads",
    );
  const names = ports.map((port) => port.name);
  const strangers = retrained.inputs.filter((name) => !names.includes(name));
  if (strangers.length > 0)
    throw new InputError(
      `the core has no port for ${strangers.join(", ")}; its inputs are ${names.join(", ")}`,
    );
  if (retrained.outputs.length !== hardware.outputs)
    throw new InputError(
      `the model has ${retrained.outputs.length} outputs, and the core ${hardware.outputs}`,
    );
  if (hardware.probability && hardware.probability.slope !== retrained.logisticSlope)
    throw new InputError(
      `the core's probability is sigmoid(${hardware.probability.slope} * sum); the model's is not`,
    );

  const model = withInputs(retrained, names);
  const { tolerance = built.tolerance } = options;
  const rounded = cutOnKeys(model, ports).map((output) => roundSum(output, fractionBits));
  const sums = rounded.map(({ sum }) => sum);
  const sumBound = boundOf(rounded);
  const trees = greatestOf(sums.map((sum) => sum.trees.length));
  const used = entriesUsed(layTables(sums, engine.lanes, engine.rounds, engine.nodes.length));
  const missingBits = Math.max(0, Math.ceil(Math.log2(sumBound / sumBudget(model, tolerance))));
  const needs: (readonly [what: string, needed: number, present: number])[] = [
    ["trees an output", trees, engine.lanes * engine.rounds],
    ["levels", used.nodes.length, engine.nodes.length],
    ...engine.nodes.map(
      (size, level) => [`nodes a lane in level ${level}`, used.nodes[level] ?? 0, size] as const,
    ),
    ["leaves a lane", used.leaves, engine.leaves],
    ["fraction bits", fractionBits + missingBits, fractionBits],
    ["leaf bits", leafBitsFor(sums), engine.leafBits],
    ["score bits", scoreBitsFor(sums), hardware.scoreBits],
  ];
  const lacking = needs.filter(([, needed, present]) => needed > present);
  if (lacking.length > 0) {
    const list = lacking.map(([what, needed, present]) => `${needed} ${what} (the core has ${present})`);
    throw new InputError(`the model does not fit the core: it needs ${list.join(", ")}`);
  }
  const design = { model, hardware, sums, sumBound, tolerance };
  return { ...design, cuts: cutsFor(design, options.cuts) };
}
