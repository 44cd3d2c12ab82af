import { memoryRegisters } from "../src/firmware/trees/registers.js";
import { fromWords, NodeFormat, wordsFor } from "../src/firmware/trees/words.js";
import { Forest } from "../src/kernels/forest.js";
import { keyRange, valueOfKey } from "../src/quantize/tree-ports.js";
import { probabilityAddress, probabilityEntries } from "../src/quantize/tree-probability.js";
import { forestSum } from "../src/trees/columns.js";
const forestInput = (port) => port.encoding === "float32" ? { toFloat32: true } : { toFloat32: false, scale: 2 ** port.fraction };
/** Keys sort as values do, so `key >= cut` is a test on the value, before it is rounded down and clamped. */
function cutValue(port, cut) {
    const [least, greatest] = keyRange(port);
    return cut <= least ? -Infinity : cut > greatest ? Infinity : valueOfKey(port, cut);
}
function scoreSetting(image, { scoreBits }, path, output) {
    return Number(BigInt.asIntN(scoreBits, fromWords([...image.values(path, output)], wordsFor(scoreBits))));
}
/** The trees that one lane walks, by following the pointers in its memories as the VHDL does. */
function laneTrees(image, hardware, shape, lane) {
    const memory = (name, words) => {
        const parts = memoryRegisters(name, words).map((register) => image.values(`lane.${register}`, lane));
        return (index) => parts.map((part) => part[index % part.length]);
    };
    const format = new NodeFormat(hardware, shape);
    const levels = shape.nodes.map((_, level) => memory(`level${level}`, format.words));
    const leafWords = wordsFor(shape.leafBits);
    const leaves = memory("leaf", leafWords);
    return Array.from({ length: shape.rounds }, (_, round) => {
        const nodes = new Map();
        const follow = ({ level, index }, nextLevel) => {
            if (level < nextLevel || level >= levels.length)
                return Number(BigInt.asUintN(shape.leafBits, fromWords(leaves(index), leafWords)));
            const place = `${level} ${index}`;
            if (!nodes.has(place)) {
                const node = format.decode(levels[level](index));
                const [low, high] = [follow(node.low, level + 1), follow(node.high, level + 1)];
                const port = hardware.ports.at(node.input);
                // An input beyond the ports has the key 0.
                const side = node.cut === 0 ? high : low;
                const test = port
                    ? { cut: cutValue(port, node.cut), low, high }
                    : { input: 0, low: side, high: side };
                nodes.set(place, { ...node, ...test });
            }
            return nodes.get(place);
        };
        follow({ level: 0, index: round }, 0);
        return [...nodes.values()];
    });
}
function sumsOf({ hardware, sums }, image) {
    const { engine } = hardware;
    if (engine.kind === "logic")
        return sums.map((sum) => forestSum(sum, (input, cut) => cutValue(hardware.ports[input], cut)));
    return Array.from({ length: hardware.outputs }, (_, output) => ({
        base: scoreSetting(image, hardware, "score.base", output),
        trees: Array.from({ length: engine.lanes }, (_unused, lane) => laneTrees(image, hardware, engine, output * engine.lanes + lane)).flat(),
    }));
}
/**
 * Either tree core, bit for bit. A logic core's trees are the design's, as they are fixed at synthesis; a table
 * core's trees, and the cuts of both, come from the registers.
 */
export class TreeEmulator {
    #forest;
    #cuts;
    #probabilityOf;
    constructor(design, image) {
        const { hardware } = design;
        this.#forest = new Forest(hardware.ports.map(forestInput), sumsOf(design, image));
        this.#cuts = design.sums.map((_, output) => scoreSetting(image, hardware, "score.cut", output));
        const table = hardware.probability;
        const entries = table ? probabilityEntries(table, hardware.fractionBits) : [];
        this.#probabilityOf = table && ((score) => entries[probabilityAddress(table, score)]);
    }
    /**
     * `columns` has each port's values. A float port rounds them to nearest, and the others round down and clamp.
     * NaN is missing, which only a nullable port can say.
     */
    run(columns, rows = columns[0].length) {
        const scores = this.#forest.sums(columns, rows);
        const decisions = scores.map((column, output) => {
            const cut = this.#cuts[output];
            const bits = new Uint8Array(rows);
            for (let row = 0; row < rows; row++)
                bits[row] = Number(column[row] >= cut);
            return bits;
        });
        const probabilityOf = this.#probabilityOf;
        return {
            scores,
            decisions,
            ...(probabilityOf && {
                probabilities: scores.map((column) => Uint16Array.from(column, probabilityOf)),
            }),
        };
    }
}
