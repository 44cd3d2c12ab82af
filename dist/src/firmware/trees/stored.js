import { join } from "node:path";
import * as z from "zod";
import { MAX_SCORE_BITS } from "../../quantize/tree-design.js";
import { MAX_PORT_BITS } from "../../quantize/tree-ports.js";
import { shortfalls } from "../../quantize/tree-refit.js";
import { InputError } from "../../support/errors.js";
import { isLeaf } from "../../trees/ensemble.js";
import { MODEL_LIMITS, TreeBuilder } from "../../trees/import/builder.js";
import { DESIGN_FILE, readDesign } from "../folder.js";
import { treeCore } from "./core.js";
import { checkAddressSpace, MAX_ADDRESS_BITS, treeWrites } from "./registers.js";
export const TREE_KIND = "bdt";
function storeTree(tree) {
    if (isLeaf(tree))
        return tree.value;
    const cuts = tree.cuts.map((cut) => (Number.isFinite(cut) ? cut : String(cut)));
    return [tree.input, cuts, tree.missingHigh, storeTree(tree.low), storeTree(tree.high)];
}
const storeOutputs = (outputs) => outputs.map((output) => ({ ...output, trees: output.trees.map(storeTree) }));
/** A design as JSON holds it. */
export const storeDesign = (design) => ({
    ...design,
    model: { ...design.model, outputs: storeOutputs(design.model.outputs) },
    sums: storeOutputs(design.sums),
});
const whole = (least, greatest) => z.int().min(least).max(greatest);
const memorySize = whole(2, 2 ** MAX_ADDRESS_BITS).refine((size) => Number.isInteger(Math.log2(size)));
const StoredOutputs = z
    .array(z.object({ name: z.string(), base: z.number(), trees: z.array(z.unknown()) }))
    .min(1)
    .max(MODEL_LIMITS.outputs);
const StoredDesign = z
    .object({
    model: z.object({
        inputs: z.array(z.string()).min(1),
        precision: z.enum(["float32", "float64"]),
        acceptsMissing: z.boolean(),
        outputs: StoredOutputs,
        link: z.enum(["identity", "tanh", "softmax"]),
        logisticSlope: z.number().positive().optional(),
    }),
    hardware: z.object({
        ports: z.array(z.object({
            name: z.string(),
            encoding: z.enum(["float32", "signed", "unsigned"]),
            bits: whole(1, MAX_PORT_BITS),
            fraction: whole(0, 2 * MAX_PORT_BITS),
            nullable: z.boolean(),
        })),
        outputs: z.int(),
        scoreBits: whole(1, MAX_SCORE_BITS),
        fractionBits: whole(0, 64),
        engine: z.discriminatedUnion("kind", [
            z.object({ kind: z.literal("logic"), latency: whole(1, 64) }),
            z.object({
                kind: z.literal("table"),
                lanes: whole(1, 2 ** MAX_ADDRESS_BITS),
                rounds: whole(1, 2 ** MAX_ADDRESS_BITS),
                nodes: z.array(memorySize).min(1),
                leaves: memorySize,
                leafBits: whole(1, MAX_SCORE_BITS),
            }),
        ]),
        probability: z.object({ slope: z.number().positive(), shift: whole(0, 128) }).optional(),
    }),
    sums: StoredOutputs,
    cuts: z.array(z.int()),
    sumBound: z.number().nonnegative(),
    tolerance: z.number().positive(),
})
    .refine(({ model, hardware, sums, cuts }) => hardware.ports.length === model.inputs.length &&
    [model.outputs, sums, cuts].every((list) => list.length === hardware.outputs), "its counts of inputs or outputs disagree");
const StoredPlacement = z.object({
    placement: z.object({ board: z.object({ crate: z.int(), sfp: z.int(), board: z.int() }), base: z.int() }),
});
function restoreOutputs(outputs, inputs, inIntegers) {
    const builder = new TreeBuilder(inputs);
    const valid = (value) => !inIntegers || (Number.isSafeInteger(value) && value >= 0);
    const read = (node) => {
        if (typeof node === "number")
            return valid(node) ? { value: node } : undefined;
        if (!Array.isArray(node) || !Array.isArray(node[1]) || typeof node[2] !== "boolean")
            return undefined;
        const [input, stored, missingHigh, low, high] = node;
        const cuts = stored.map(Number);
        return cuts.every(valid) ? { input, cuts, missingHigh, low, high } : undefined;
    };
    return outputs.map((output) => ({
        ...output,
        trees: output.trees.map((tree, i) => builder.build(i, tree, read)),
    }));
}
/** Runs `restore`. Whatever goes wrong in it, down to a value that fits no register, is the stored file's fault. */
export function blamingFile(folder, restore) {
    try {
        return restore();
    }
    catch (error) {
        const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
        const cause = issue ? `${issue.path.join(".")}: ${issue.message}` : error.message;
        throw new InputError(`${join(folder.path, DESIGN_FILE)} is damaged: ${cause}`);
    }
}
/** The inverse of `storeDesign`. The order of its keys is always the same, which the core's identity needs. */
export function restoreDesign(stored) {
    const { model, sums, ...rest } = StoredDesign.parse(stored);
    return {
        ...rest,
        model: { ...model, outputs: restoreOutputs(model.outputs, model.inputs.length, false) },
        sums: restoreOutputs(sums, model.inputs.length, true),
    };
}
export function placeTrees(design, placement) {
    const core = treeCore(design);
    checkAddressSpace(core.map);
    const lacking = shortfalls(design);
    if (lacking.length > 0)
        throw new Error(`its trees need ${lacking.join(", ")}`);
    const boards = [{ ...placement.board, writes: treeWrites(core.map, design) }];
    return { design, placement, core, configuration: { map: core.map, base: placement.base, boards } };
}
/** From a folder's parsed `design.json`. */
export const restoreTrees = (stored, folder) => blamingFile(folder, () => placeTrees(restoreDesign(stored), StoredPlacement.parse(stored).placement));
export async function readTrees(folder) {
    const stored = await readDesign(folder);
    if (stored.kind !== TREE_KIND)
        throw new InputError(`${folder.path} holds a ${stored.kind} design; give a folder that a bdt command wrote`);
    return restoreTrees(stored, folder);
}
