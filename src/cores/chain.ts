// Two cores as one, behind one register port: ports of the first one's results are the second one's input.
import { parameterView } from "../firmware/c-model.ts";
import { coreView } from "../firmware/core-view.ts";
import type { Core, Port } from "../firmware/core.ts";
import { registerPackage } from "../firmware/register-documents.ts";
import { defineRegisterMap, type RegisterMap, type RegisterWrite } from "../firmware/register-map.ts";
import { render } from "../firmware/render.ts";
import { hex } from "../firmware/text.ts";
import type { CModel, Implementation, Ports, Vector } from "./kind.ts";

/** An output of the first core, less its `shift` lowest bits, as an input of the second. */
export interface Wire {
  /** Its position among the first core's outputs. */
  readonly port: number;
  readonly shift: number;
}

export interface Wiring<Second> {
  /** The top entity. */
  readonly name: string;
  /** Stands before the names of the second core's register blocks. */
  readonly prefix: string;
  /** The check that holds the second core to its own float reference. */
  readonly check: string;
  /** One for each of the second core's inputs. */
  readonly links: readonly Wire[];
  inputOf(values: number[]): Second;
  /** The second core's outputs, as the whole names them. */
  readonly outputs: readonly Port[];
}

/** Clocks for handing a result to the second core and taking its answer. */
const HAND_OVER = 2;

export const linkedValues = (links: readonly Wire[], ports: Ports): number[] =>
  links.map(({ port, shift }) => Math.floor(ports[port] / 2 ** shift));

/** The first core's registers keep their addresses, and the second one's follow in the upper half. */
function joinedMap(first: RegisterMap, second: RegisterMap, { name, prefix }: Wiring<unknown>): RegisterMap {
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

function joinedSources(core: Core, first: Implementation, second: Implementation, wiring: Wiring<unknown>) {
  const [firstSources, secondSources] = [first.sources(), second.sources()];
  if (!firstSources || !secondSources) return undefined;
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

function joinedCModel<First extends Vector>(
  { core, cModel: first }: Implementation<First>,
  { cModel: second }: Implementation,
  links: readonly Wire[],
  half: number,
): CModel<First> {
  const view = { ...parameterView(first), half, links, firstOutputs: core.outputs.length };
  const source = (name: string) =>
    render("model/chain.h", {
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
export function chain<First extends Vector, Second extends Vector>(
  first: Implementation<First>,
  seconds: readonly Implementation<Second>[],
  wiring: Wiring<Second>,
): Implementation<First> {
  const [second] = seconds;
  const { base, boards } = first.configuration;
  if (boards.length !== seconds.length)
    throw new Error(`it has ${seconds.length} models for ${boards.length} boards`);
  const map = joinedMap(first.core.map, second.core.map, wiring);
  const half = 2 ** (map.addressBits - 1);
  const moved = (writes: readonly RegisterWrite[], by: number) =>
    writes.map(({ offset, value }) => ({ offset: offset + by, value }));
  const lower = (writes: readonly RegisterWrite[]) => writes.filter(({ offset }) => offset < half);
  const upper = (writes: readonly RegisterWrite[]) =>
    moved(
      writes.filter(({ offset }) => offset >= half),
      -half,
    );
  const core = {
    ...first.core,
    map,
    outputs: [...first.core.outputs, ...wiring.outputs],
    hasFixedLatency: first.core.hasFixedLatency && second.core.hasFixedLatency,
    latency: first.core.latency + second.core.latency + HAND_OVER,
  };

  const joined = (way: "model" | "fast") => (writes: readonly RegisterWrite[]) => {
    const [front, back] = [first[way](lower(writes)), second[way](upper(writes))];
    return {
      run(inputs: readonly First[]) {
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
