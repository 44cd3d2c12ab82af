// A property test of HDL, for users' own test suites.
import type fc from "fast-check";
import type { Vector } from "../cores/kind.ts";
import { implementationOf, isOfKind, openCore } from "../cores/open.ts";
import { arbitraryChannelTrace } from "../cores/pulse/arbitraries.ts";
import { type PulseDesign, sourcesOf } from "../cores/pulse/design.ts";
import type { TraceVector } from "../cores/pulse/vectors/vector.ts";
import type { OpenCore } from "../cores/read.ts";
import { stimulusFor } from "../cores/stimulus.ts";
import type { EventVector } from "../cores/trees/beats.ts";
import type { TreeDesign } from "../cores/trees/design.ts";
import { arbitraryEvent } from "../cores/trees/event-arbitrary.ts";
import { treeKind } from "../cores/trees/kind.ts";
import { loadedBoards } from "../firmware/read-boards.ts";
import { CheckFailure, InputError } from "../support/errors.ts";
import { quickSimulator } from "../verify/hdl.ts";
import { smallestFailure } from "../verify/shrink.ts";
import { type Simulator, withSimulator } from "../verify/simulate.ts";
import { chooseUnit, type OwnTop } from "../verify/unit.ts";
import { readPulseDesign } from "./pulse-folder.ts";

/** An event of a tree core, with a value for each port, or a trace on one of a pulse core's channels. */
export type CoreInput = readonly number[] | { readonly channel: string; readonly samples: Uint16Array };

export interface AssertHdlOptions extends OwnTop {
  /** By default `arbitraryEvent` or `arbitraryChannelTrace` of the folder's design. */
  readonly inputs?: fc.Arbitrary<CoreInput>;
  /** How many inputs to draw. By default, what the simulator runs in some seconds. */
  readonly count?: number;
  /** Default 0. */
  readonly seed?: number;
  /** The most simulations to spend on making a failing case smaller. Default 100. */
  readonly shrinks?: number;
  readonly simulator?: Simulator;
}

/** `inputs` is the smallest case found, in the order in which they are sent. */
export class HdlMismatch extends CheckFailure {
  override name = "HdlMismatch";
  readonly inputs: readonly CoreInput[];

  constructor(message: string, inputs: readonly CoreInput[]) {
    super(message);
    this.inputs = inputs;
  }
}

interface Inputs {
  readonly arbitrary: fc.Arbitrary<CoreInput>;
  readonly vectorOf: (input: CoreInput) => Vector;
}

function events(design: TreeDesign): Inputs {
  const { ports } = design.hardware;
  const vectorOf = (event: CoreInput): EventVector => {
    if ("channel" in event || event.length !== ports.length)
      throw new InputError(`\`inputs\` must give arrays of ${ports.length} numbers for this core`);
    const missing = ports.find(({ nullable }, k) => !nullable && Number.isNaN(event[k]));
    if (missing)
      throw new InputError(`\`inputs\` gave NaN for "${missing.name}", whose port cannot carry it`);
    return { board: 0, event };
  };
  return { arbitrary: arbitraryEvent(design), vectorOf };
}

function traces(design: PulseDesign): Inputs {
  const sources = new Map(sourcesOf(design).map((source) => [source.channel, source]));
  const vectorOf = (trace: CoreInput): TraceVector => {
    if (!("channel" in trace && sources.has(trace.channel) && trace.samples.length > 0))
      throw new InputError("`inputs` must give one of the design's channels, with one sample or more");
    return {
      ...sources.get(trace.channel)!,
      samples: trace.samples,
      label: `of ${trace.samples.length} samples`,
    };
  };
  return { arbitrary: arbitraryChannelTrace(design), vectorOf };
}

const inputsOf = async (opened: OpenCore): Promise<Inputs> =>
  isOfKind(opened, treeKind)
    ? events(opened.design.design)
    : traces(await readPulseDesign(opened.folder.path));

/** Simulates a folder's core, or the user's own top, on random inputs. Throws an `HdlMismatch` if it is not the emulator's equal. */
export async function assertHdl(directory: string, options: AssertHdlOptions = {}): Promise<void> {
  const opened = await openCore(directory);
  const implementation = implementationOf(opened);
  const { boards } = await loadedBoards(opened.folder, implementation.configuration);
  const { arbitrary, vectorOf } = await inputsOf(opened);
  const unit = await chooseUnit(opened.folder, implementation.core, options);
  const { simulator = await quickSimulator(unit), seed = 0, shrinks = 100 } = options;
  const { count = implementation.budget({ simulator: "ghdl" }) } = options;
  if (!(Number.isInteger(count) && count >= 1))
    throw new InputError("`count` must be a whole number, at least 1");
  if (!(shrinks >= 0)) throw new InputError("`shrinks` cannot be negative");

  const failure = await withSimulator(simulator, unit, (simulate) =>
    smallestFailure(
      options.inputs ?? arbitrary,
      async (inputs) => (await simulate(stimulusFor(implementation, boards, inputs.map(vectorOf)))).faults,
      { count, seed, shrinks },
    ),
  );
  if (!failure) return;
  const { inputs, faults } = failure;
  const heading = `the HDL fails ${unit.route} on a case of ${inputs.length} of ${count} inputs, from the seed ${seed}:`;
  throw new HdlMismatch([heading, ...faults].join("\n"), inputs);
}
