/** An attribute's numbers or texts, whether it is a scalar, a list or a tensor. */
export interface Attribute {
    readonly numbers: number[];
    readonly texts: string[];
}
export interface Operator {
    type: string;
    readonly inputs: string[];
    readonly outputs: string[];
    readonly attributes: Map<string, Attribute>;
}
export interface GraphInput {
    name: string;
    elementType: number;
    /** Zero stands for a size that is left open. */
    readonly shape: number[];
}
export interface Graph {
    readonly operators: Operator[];
    readonly inputs: GraphInput[];
}
export declare const TENSOR_TYPE: {
    readonly float: 1;
    readonly uint8: 2;
    readonly double: 11;
};
/** Decodes the parts of an ONNX file that a tree ensemble needs. Keys are the field numbers of onnx.proto. */
export declare function parseOnnxGraph(bytes: Uint8Array): Graph;
