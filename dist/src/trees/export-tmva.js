import { XMLBuilder } from "fast-xml-parser";
import { isLeaf } from "./ensemble.js";
/** Nine digits bring any float32 back exactly. */
const float = (value) => Math.fround(value).toExponential(8);
const attributes = (values) => Object.fromEntries(Object.entries(values).map(([name, value]) => [`@_${name}`, String(value)]));
/** TMVA reads a gradient leaf from `res` and marks it -99; an AdaBoost leaf is its `nType`. */
function nodeElement(tree, pos, depth, gradient) {
    const node = { pos, depth, NCoef: 0, IVar: -1, Cut: 0, cType: 1, res: -99, rms: 0, purity: 0.5, nType: 0 };
    if (isLeaf(tree)) {
        const leaf = gradient
            ? { res: float(tree.value), nType: -99 }
            : { purity: +(tree.value > 0), nType: tree.value };
        return attributes({ ...node, ...leaf });
    }
    return {
        ...attributes({ ...node, IVar: tree.input, Cut: float(tree.cuts[0]) }),
        Node: [nodeElement(tree.low, "l", depth + 1, gradient), nodeElement(tree.high, "r", depth + 1, gradient)],
    };
}
/** A weights file that ROOT's `TMVA::Reader` books as a BDT. TMVA has no side for a missing value. */
export function tmvaXml({ boost, inputs, trees, trainingEvents }) {
    const gradient = boost === "gradient";
    const info = {
        // The Reader picks the file's layout by these two codes.
        "TMVA Release": "4.2.1 [262657]",
        "ROOT Release": "6.40/00 [403456]",
        Creator: "pidforge",
        "Training events": trainingEvents,
        AnalysisType: "Classification",
    };
    const options = { NTrees: trees.length, BoostType: gradient ? "Grad" : "AdaBoost", UseYesNoLeaf: "True" };
    const variables = inputs.map(({ name, integer, least, greatest }, VarIndex) => {
        const names = { Expression: name, Label: name, Title: name, Unit: "", Internal: name };
        return attributes({
            VarIndex,
            ...names,
            Type: integer ? "I" : "F",
            Min: float(least),
            Max: float(greatest),
        });
    });
    const MethodSetup = {
        ...attributes({ Method: "BDT::BDT" }),
        GeneralInfo: { Info: Object.entries(info).map(([name, value]) => attributes({ name, value })) },
        Options: {
            Option: Object.entries(options).map(([name, text]) => ({
                ...attributes({ name, modified: "Yes" }),
                "#text": text,
            })),
        },
        Variables: { ...attributes({ NVar: inputs.length }), Variable: variables },
        Spectators: attributes({ NSpec: 0 }),
        Classes: {
            ...attributes({ NClass: 2 }),
            Class: ["Signal", "Background"].map((Name, Index) => attributes({ Name, Index })),
        },
        Transformations: attributes({ NTransformations: 0 }),
        MVAPdfs: "",
        Weights: {
            ...attributes({ NTrees: trees.length, AnalysisType: gradient ? 1 : 0 }),
            BinaryTree: trees.map(({ root, weight }, itree) => ({
                ...attributes({ type: "DecisionTree", boostWeight: float(weight), itree }),
                Node: nodeElement(root, "s", 0, gradient),
            })),
        },
    };
    const builder = new XMLBuilder({
        ignoreAttributes: false,
        format: true,
        suppressEmptyNode: true,
        suppressBooleanAttributes: false,
    });
    return `<?xml version="1.0"?>\n${builder.build({ MethodSetup })}`;
}
