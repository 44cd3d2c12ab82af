// Two cores as one, behind one register port: ports of the first one's results are the second one's input.
import { parameterView } from "../firmware/c-model.js";
import { coreView } from "../firmware/core-view.js";
import { registerPackage } from "../firmware/register-documents.js";
import { defineRegisterMap } from "../firmware/register-map.js";
import { render } from "../firmware/render.js";
import { hex } from "../firmware/text.js";
/** Clocks for handing a result to the second core and taking its answer. */
const HAND_OVER = 2;
export const linkedValues = (links, ports) => links.map(({ port, shift }) => Math.floor(ports[port] / 2 ** shift));
/** The first core's registers keep their addresses, and the second one's follow in the upper half. */
function joinedMap(first, second, { name, prefix }) {
    const halfBits = Math.max(first.addressBits, second.addressBits);
    // Word 0 now names the whole, so the value that a commit takes must be spelt out.
    const lower = first.blocks.map((block) => ({
        ...block,
        registers: block.registers.map((register) => ({
            ...register,
            description: register.description.replace("the core's identity", hex(first.identity, 8)),
        })),
    }));
    const upper = second.blocks.map((block) => ({
        ...block,
        name: prefix + block.name,
        offset: 2 ** halfBits + block.offset,
    }));
    const { identity } = defineRegisterMap(name, [first.identity, second.identity], []);
    return { name, identity, addressBits: halfBits + 1, blocks: [...lower, ...upper] };
}
function joinedSources(core, first, second, wiring) {
    const [firstSources, secondSources] = [first.sources(), second.sources()];
    if (!firstSources || !secondSources)
        return undefined;
    const links = wiring.links.map(({ port, shift }, input) => {
        const { name, bits } = first.core.outputs[port];
        return { input: second.core.inputs[input].name, source: `first_${name}(${bits - 1} downto ${shift})` };
    });
    const results = wiring.outputs.map(({ name }, k) => ({
        name,
        source: `second_${second.core.outputs[k].name}`,
    }));
    const view = {
        ...coreView(core),
        first: coreView(first.core),
        second: coreView(second.core),
        links,
        results,
    };
    return new Map([
        [`${first.core.map.name}_registers.vhd`, registerPackage(first.core.map)],
        ...firstSources,
        [`${second.core.map.name}_registers.vhd`, registerPackage(second.core.map)],
        ...secondSources,
        [`${core.map.name}.vhd`, render("chain/top.vhd", view)],
    ]);
}
function joinedCModel({ core, cModel: first }, { cModel: second }, links, half) {
    const view = { ...parameterView(first), half, links, firstOutputs: core.outputs.length };
    const source = (name) => render("model/chain.h", {
        ...view,
        name,
        firstSource: first.source(`${name}_first`),
        secondSource: second.source(`${name}_second`),
    });
    return { ...first, source };
}
/**
 * `seconds` has a design for each board of `first`, and all of them run on the same hardware. The whole takes the
 * first core's inputs and keeps its bound.
 */
export function chain(first, seconds, wiring) {
    const [second] = seconds;
    const { base, boards } = first.configuration;
    if (boards.length !== seconds.length)
        throw new Error(`it has ${seconds.length} models for ${boards.length} boards`);
    const map = joinedMap(first.core.map, second.core.map, wiring);
    const half = 2 ** (map.addressBits - 1);
    const moved = (writes, by) => writes.map(({ offset, value }) => ({ offset: offset + by, value }));
    const lower = (writes) => writes.filter(({ offset }) => offset < half);
    const upper = (writes) => moved(writes.filter(({ offset }) => offset >= half), -half);
    const core = {
        ...first.core,
        map,
        outputs: [...first.core.outputs, ...wiring.outputs],
        hasFixedLatency: first.core.hasFixedLatency && second.core.hasFixedLatency,
        latency: first.core.latency + second.core.latency + HAND_OVER,
    };
    const joined = (way) => (writes) => {
        const [front, back] = [first[way](lower(writes)), second[way](upper(writes))];
        return {
            run(inputs) {
                const results = front.run(inputs);
                const answers = back.run(results.map((ports) => wiring.inputOf(linkedValues(wiring.links, ports))));
                return results.map((ports, k) => [...ports, ...answers[k]]);
            },
        };
    };
    return {
        ...first,
        core,
        configuration: {
            map,
            base,
            boards: boards.map((board, b) => ({
                ...board,
                writes: [...board.writes, ...moved(seconds[b].configuration.boards[0].writes, half)],
            })),
        },
        sources: () => joinedSources(core, first, second, wiring),
        estimatedLuts: () => first.estimatedLuts() + second.estimatedLuts(),
        proxy: undefined,
        model: joined("model"),
        fast: joined("fast"),
        cModel: joinedCModel(first, second, wiring.links, half),
        writesFor: (writes, inputs) => [
            ...(first.writesFor?.(lower(writes), inputs) ?? lower(writes)),
            ...moved(upper(writes), half),
        ],
        parts: { check: wiring.check, implementations: seconds, writesOf: upper },
    };
}
