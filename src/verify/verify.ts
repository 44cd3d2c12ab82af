// One sequence for every kind of core: each file is what was written, the kernels equal the plain model, the results are
// within the bound of floating point, and the VHDL equals the plain model.
import type { Implementation, Vector } from "../cores/kind.ts";
import { implementationOf } from "../cores/open.ts";
import type { OpenCore } from "../cores/read.ts";
import { type Files, renderCore } from "../cores/render.ts";
import { type BoardLoad, boardName } from "../firmware/configuration.ts";
import { type Folder, folderInMemory, GENERATOR } from "../firmware/folder.ts";
import type { ReaderSettings } from "../formats/trace.ts";
import { CheckFailure } from "../support/errors.ts";
import { Agreement } from "./agreement.ts";
import { CModelCheck } from "./c-model.ts";
import { type Check, checkOf } from "./check.ts";
import { checkBoardFiles, checkOtherFiles } from "./files.ts";
import { checkFormal } from "./formal.ts";
import { checkHdl, type HdlOptions, impliesHdl, InputSample, simulationRequest } from "./hdl.ts";
import { shareCount, withOtherShares } from "./share.ts";
import type { Simulator } from "./simulate.ts";
import { Workbench } from "./tools.ts";

export interface VerifyOptions extends HdlOptions {
  /** Traces for a pulse design, rows for a BDT. Without any, the design's own corner cases are used. */
  readonly files?: readonly string[];
  readonly reader?: ReaderSettings;
  /** Also simulate the folder's HDL, and compare every bit with the emulator. The simulation's options imply it. */
  readonly hdl?: boolean;
  /** Also compile the folder's C model, and compare every result with the emulator. */
  readonly model?: boolean;
  /** For the files; by default as many as they are worth. The result does not depend on it. */
  readonly threads?: number;
  /** Also prove, with Yosys, that the HDL equals the integer model for every input. Only some cores can be. */
  readonly formal?: boolean;
}

export interface Verification {
  readonly passed: boolean;
  /** Traces or rows put through both floating point and the emulator. */
  readonly vectors: number;
  /** The largest difference seen between the two. */
  readonly maxError: number;
  /** The proven limit of that difference. */
  readonly bound: number;
  readonly simulator?: Simulator;
  readonly hdlVectors?: number;
  readonly hdlMismatches?: number;
  readonly checks: readonly Check[];
  /** What the bound does not cover, as sentences. */
  readonly boundLimits: readonly string[];
  /** What was not checked, as sentences. */
  readonly unchecked: readonly string[];
}

/** `errors` has each channel's largest. */
export interface Verified {
  readonly verification: Verification;
  readonly errors: ReadonlyMap<string, number>;
}

export type Batches<Input> = AsyncIterable<readonly Input[]> | Iterable<readonly Input[]>;

/** Each board's inner core against its own float reference, on its own corner cases. */
function checkParts({ parts }: Implementation, boards: readonly BoardLoad[]): Check[] {
  if (!parts) return [];
  const faults: string[] = [];
  let [vectors, bound] = [0, 0];
  parts.implementations.forEach((part, b) => {
    const agreement = new Agreement(part, [{ writes: parts.writesOf(boards[b].writes) }]);
    for (const batch of part.corners()) agreement.add(batch);
    vectors += agreement.vectors;
    bound = Math.max(bound, part.bound);
    for (const { passed, detail } of agreement.checks())
      if (!passed) faults.push(`board ${boardName(boards[b])}: ${detail}`);
  });
  return [
    checkOf(
      parts.check,
      faults,
      `${vectors} events are within ${bound.toPrecision(3)} of floating point, and decided alike`,
    ),
  ];
}

interface Comparison<Input extends Vector> {
  readonly folder: Folder;
  readonly boards: readonly BoardLoad[];
  readonly further: Batches<Input>;
  /** Takes some of the files' inputs, for the simulator. */
  readonly sample: InputSample<Input>;
  readonly cModel?: CModelCheck<Input>;
}

/** Puts the corner cases and `further` inputs, or else the user's files, through the emulator and all that it is held to. */
async function compareInputs<Input extends Vector>(
  implementation: Implementation<Input>,
  { folder, boards, further, sample, cModel }: Comparison<Input>,
  { files = [], reader, threads, observer }: VerifyOptions,
): Promise<{ agreement: Agreement<Input>; checks: Check[] }> {
  // The C model is fed with every result, from this thread.
  const count = shareCount(cModel ? [] : files, threads);
  const agreement = new Agreement(implementation, boards, { index: 0, count });
  async function compare(batches: Batches<Input>, sampled?: InputSample<Input>): Promise<void> {
    for await (const batch of batches) {
      const results = agreement.add(batch);
      await cModel?.add(batch, results);
      for (const input of batch) sampled?.offer(input);
    }
  }
  if (files.length === 0) await compare(implementation.corners(observer));
  const others = await withOtherShares({ directory: folder.path, boards, files, reader }, count, () =>
    files.length > 0 ? compare(implementation.recorded(files, reader, observer), sample) : compare(further),
  );
  for (const findings of others) agreement.merge(findings);
  const checks = [...agreement.checks(), ...checkParts(implementation, boards)];
  return { agreement, checks: cModel ? [...checks, await cModel.finish()] : checks };
}

/** `further` inputs are tried beside the corner cases. */
async function verifyImplementation<Input extends Vector>(
  implementation: Implementation<Input>,
  folder: Folder,
  options: VerifyOptions,
  further: Batches<Input> = [],
): Promise<Verified> {
  const hdl = options.hdl ?? impliesHdl(options);
  const proof = options.formal ? await checkFormal(implementation, folder) : undefined;
  const { boards, checks } = await checkBoardFiles(folder, implementation.configuration);
  const sample = new InputSample<Input>(
    hdl ? implementation.budget(simulationRequest(options)) : 0,
    (input) => implementation.keep(input),
  );
  const compare = (cModel?: CModelCheck<Input>) =>
    compareInputs(implementation, { folder, boards, further, sample, cModel }, options);
  const { agreement, checks: compared } = await (options.model
    ? Workbench.use(async (bench) => compare(await CModelCheck.compile(implementation, folder, bench)))
    : compare());
  checks.push(...compared);

  const recorded = options.files?.length ? sample.inputs : undefined;
  const { check, ...simulated } = hdl
    ? await checkHdl(implementation, folder, boards, recorded, options)
    : { check: undefined };
  if (check) checks.push(check);
  if (proof) checks.push(proof.check);
  const language = folder.names.some((name) => name.endsWith(".v")) ? "Verilog" : "VHDL";
  const verification: Verification = {
    passed: checks.every(({ passed }) => passed),
    vectors: agreement.vectors,
    maxError: agreement.maxError,
    bound: implementation.bound,
    ...simulated,
    checks,
    boundLimits: agreement.limits(),
    unchecked: [...(hdl ? [] : [`The ${language} was not simulated.`]), ...(proof?.limits ?? [])],
  };
  return { verification, errors: agreement.errors };
}

/** Checks an output folder, on disk or in memory. */
export async function verifyCore(opened: OpenCore, options: VerifyOptions = {}): Promise<Verification> {
  const { kind, design, folder, generator, packaging } = opened;
  const implementation = implementationOf(opened);
  const rendered = () => (generator === GENERATOR ? renderCore(kind, design, packaging) : new Map());
  const others = await checkOtherFiles(folder, implementation.configuration, rendered);
  const { verification } = await verifyImplementation(implementation, folder, options);
  const checks = verification.checks.toSpliced(2, 0, ...others.checks);
  const unchecked = [...others.limits, ...verification.unchecked];
  return { ...verification, passed: checks.every(({ passed }) => passed), checks, unchecked };
}

/**
 * Verifies newly rendered files from the text of their `.gos` files, on the design's corner cases and any `further`
 * inputs. A failed check throws, so that nothing is written.
 */
export async function verifyRendered<Input extends Vector>(
  implementation: Implementation<Input>,
  files: Files,
  further?: Batches<Input>,
  options: Omit<VerifyOptions, "files" | "reader"> = {},
): Promise<Verified> {
  const verified = await verifyImplementation(implementation, folderInMemory(files), options, further);
  const failed = verified.verification.checks.find(({ passed }) => !passed);
  if (failed) throw new CheckFailure(`the firmware failed its check of ${failed.name}: ${failed.detail}`);
  return verified;
}
