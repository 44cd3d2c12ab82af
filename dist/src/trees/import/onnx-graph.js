import { PbfReader } from "pbf";
import { InputError } from "../../support/errors.js";
import { MODEL_LIMITS, refuse } from "./builder.js";
export const TENSOR_TYPE = { float: 1, uint8: 2, double: 11 };
const LENGTH_DELIMITED = 2;
const MAX_MESSAGES = 100_000;
/** Decodes the parts of an ONNX file that a tree ensemble needs. Keys are the field numbers of onnx.proto. */
export function parseOnnxGraph(bytes) {
    const pbf = new PbfReader(bytes);
    let messages = 0;
    let values = 0;
    /** Where the length-delimited field at hand ends. The library trusts lengths, so they are checked here. */
    function fieldEnd() {
        const end = pbf.readVarint() + pbf.pos;
        if (end > bytes.length)
            refuse(`byte ${pbf.pos}: the ONNX data end early; the file is truncated or damaged`);
        return end;
    }
    function message(fields, end = fieldEnd()) {
        if (++messages > MAX_MESSAGES)
            refuse(`over ${MAX_MESSAGES} ONNX messages, which is the limit`);
        pbf.readFields((field) => fields[field]?.(), null, end);
        if (pbf.pos !== end)
            refuse(`byte ${end}: an ONNX field overruns its message; the file is truncated or damaged`);
    }
    function append(list, value) {
        if (++values > MODEL_LIMITS.values)
            refuse(`over ${MODEL_LIMITS.values} values, which is the limit`);
        list.push(value);
    }
    const blob = () => {
        const end = fieldEnd();
        return bytes.subarray(pbf.pos, (pbf.pos = end));
    };
    const utf8 = new TextDecoder();
    const text = () => utf8.decode(blob());
    const integer = () => pbf.readVarint(true);
    const float = () => pbf.readFloat();
    /** Repeated numbers come packed or one to a field. */
    const repeated = (list, read) => () => {
        if (pbf.type !== LENGTH_DELIMITED)
            return append(list, read());
        for (const end = fieldEnd(); pbf.pos < end;)
            append(list, read());
    };
    function tensor(numbers) {
        let type = 0;
        let raw = new Uint8Array();
        message({
            2: () => (type = integer()),
            4: repeated(numbers, float),
            5: repeated(numbers, integer),
            9: () => (raw = blob()),
            10: repeated(numbers, () => pbf.readDouble()),
        });
        const { buffer } = Uint8Array.from(raw);
        if (type === TENSOR_TYPE.float)
            for (const x of new Float32Array(buffer))
                append(numbers, x);
        else if (type === TENSOR_TYPE.double)
            for (const x of new Float64Array(buffer))
                append(numbers, x);
        else if (type === TENSOR_TYPE.uint8)
            for (const x of raw)
                append(numbers, x);
        else
            refuse(`tensors of ONNX type ${type} are not supported`);
    }
    function attribute(operator) {
        const value = { numbers: [], texts: [] };
        const string = () => append(value.texts, text());
        message({
            1: () => operator.attributes.set(text(), value),
            2: repeated(value.numbers, float),
            3: repeated(value.numbers, integer),
            4: string,
            // Other operators' tensors may be of any type, and do not matter.
            5: operator.type === "Constant" ? undefined : () => tensor(value.numbers),
            7: repeated(value.numbers, float),
            8: repeated(value.numbers, integer),
            9: string,
        });
    }
    function operator() {
        const node = { type: "", inputs: [], outputs: [], attributes: new Map() };
        message({
            1: () => append(node.inputs, text()),
            2: () => append(node.outputs, text()),
            4: () => (node.type = text()),
            5: () => attribute(node),
        });
        return node;
    }
    function graphInput() {
        const input = { name: "", elementType: 0, shape: [] };
        const dimension = () => {
            const axis = input.shape.push(0) - 1;
            message({ 1: () => (input.shape[axis] = integer()) });
        };
        const tensorType = () => message({ 1: () => (input.elementType = integer()), 2: () => message({ 1: dimension }) });
        message({ 1: () => (input.name = text()), 2: () => message({ 1: tensorType }) });
        return input;
    }
    const graph = { operators: [], inputs: [] };
    const graphFields = {
        1: () => graph.operators.push(operator()),
        11: () => graph.inputs.push(graphInput()),
    };
    try {
        message({ 7: () => message(graphFields) }, bytes.length);
    }
    catch (error) {
        if (error instanceof InputError)
            throw error;
        refuse(`byte ${pbf.pos}: the ONNX data are truncated or damaged (${error.message})`);
    }
    return graph;
}
