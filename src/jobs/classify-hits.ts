// Traces to identified hits, through the emulated boards of a built folder.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Trigger } from "../../emulator/pulse/trigger.ts";
import { readCalibration } from "../array/calibration-file.ts";
import { onBoards } from "../cores/boards.ts";
import { linkedValues } from "../cores/chain.ts";
import { treeInputs } from "../cores/pulse-trees/inputs.ts";
import { pulseTreesKind } from "../cores/pulse-trees/kind.ts";
import { answerOf, type BothAnswers, PulseBoards } from "../cores/pulse/boards.ts";
import { portsOf } from "../cores/pulse/core.ts";
import type { PulseDesign } from "../cores/pulse/design.ts";
import type { ChannelRegisters } from "../cores/pulse/quantize.ts";
import type { Answer } from "../cores/pulse/reference.ts";
import { reportedResult } from "../cores/pulse/reported.ts";
import { energyUnit } from "../cores/pulse/settings.ts";
import type { Status } from "../cores/pulse/statuses.ts";
import { readingFor, reportUnknown } from "../cores/pulse/vectors/recorded.ts";
import type { Source } from "../cores/pulse/vectors/vector.ts";
import { fixedScores, type TreeDesign } from "../cores/trees/design.ts";
import type { BoardLoad } from "../firmware/configuration.ts";
import { isLiveSource } from "../formats/live.ts";
import type { ReaderSettings, Trace } from "../formats/trace.ts";
import { readTraces } from "../formats/traces.ts";
import { ENERGY_SAMPLES, FRACTION_UNIT } from "../kernels/constants.ts";
import { frontEndKernel } from "../kernels/front-end.ts";
import type { CalibratedChannel } from "../pulse/calibration.ts";
import { type EnergyScale, energyScaleOf } from "../pulse/energy-scale.ts";
import { CALIBRATION_FILE } from "../support/file-names.ts";
import { InputError } from "../support/errors.ts";
import type { Observer } from "../support/progress.ts";
import { openPulseFolder, pulseLoads } from "./pulse-folder.ts";

/** What the board makes of a trace. A value that it did not get as far as measuring is absent. */
export interface Hit {
  /** Its samples are valid until the next batch is requested. */
  readonly trace: Trace;
  /** The board's, or the digitizer's own flag. */
  status: Status;
  /** The board's own, in the core's units; absent for a channel that is unknown or disabled. */
  answer?: Answer;
  /** These four are there only if the status is `ok`. */
  species?: number;
  name?: string;
  /** One for each pair of species: the board's, and with unrounded weights. */
  amplitudes?: readonly number[];
  floatAmplitudes?: readonly number[];
  /** By the channel's own measure, in MeVee if it has a scale and otherwise in counts. */
  energy?: number;
  meVee?: number;
  /** In ADC counts. */
  height?: number;
  /** In counts, as `chargeGain` takes it. */
  charge?: number;
  /** In ADC counts times samples. */
  longGate?: number;
  shortGate?: number;
  /** In samples from the start of the record. */
  fineTime?: number;
  /** From the trees behind the pulse core, if it has any. */
  treeScore?: number;
  treeSpecies?: number;
}

export interface HitClassifierOptions {
  readonly reader?: ReaderSettings;
  /** Reads on as files grow and folders gain files, and connects again to a server that is gone, until `signal`. */
  readonly follow?: boolean;
  /** Also gives what a free-running core reported of hits without their samples. */
  readonly bareHits?: boolean;
  /** Ends the input as if it had ended by itself. */
  readonly signal?: AbortSignal;
  readonly observer?: Observer;
}

type Scales = Pick<CalibratedChannel, "settings" | "frontEnd" | "chargeScale" | "names">;

/** All that a classifier is made from, as plain data, so that every thread has the same. */
export interface ClassifierSetup {
  readonly pulse: PulseDesign;
  readonly models: readonly TreeDesign[] | undefined;
  readonly boards: readonly BoardLoad[];
  /** Whether the boards' files hold just what the design says. */
  readonly isUnedited: boolean;
  /** The core's, which its hit records carry. */
  readonly identity: number;
  readonly scales: ReadonlyMap<string, Scales>;
}

interface Channel {
  readonly source: Source;
  readonly registers: ChannelRegisters | undefined;
  readonly scales: Scales;
  readonly energy: EnergyScale;
  /** The core's units in a count of height, and in a count times a sample. */
  readonly heightUnit: number;
  readonly gateUnit: number;
}

/**
 * Where the trace that the kernel has just run passes the constant fraction, less the filter's delay. A free-running
 * core has no CFD, and gives the sample on the rising edge that it stamps a hit with.
 */
function fineTimeOf(record: Uint16Array, { settings, crop }: ChannelRegisters): number {
  if (settings.triggerLag > 0)
    return (
      new Trigger(settings).scan(record).find(({ at }) => at >= settings.pretrigger)!.at - settings.triggerLag
    );
  const { filtered, peak, crossing } = frontEndKernel();
  const [below, above] = [filtered[crossing], filtered[crossing + 1]];
  const share = ((filtered[peak] * settings.fraction) / FRACTION_UNIT - below) / (above - below);
  return (crop?.first ?? 0) + crossing + share - (settings.filter - 1);
}

export const isBare = ({ reported, samples }: Trace): boolean =>
  reported !== undefined && samples.length === 0;

export class HitClassifier {
  readonly setup: ClassifierSetup;
  readonly #boards: PulseBoards;
  readonly #channels = new Map<string, Channel>();
  readonly #trees:
    | ((fed: readonly { board: number; event: number[] }[]) => (readonly number[])[])
    | undefined;

  constructor(setup: ClassifierSetup) {
    const { pulse, models, boards, isUnedited } = (this.setup = setup);
    this.#boards = new PulseBoards(pulse, boards, { sharesSums: isUnedited });
    for (const [name, source] of this.#boards.sources) {
      if (!source.datapath) continue;
      const scales = setup.scales.get(name) ?? {
        settings: {},
        frontEnd: source.datapath.frontEnd,
        names: [],
      };
      const registers = this.#boards.emulators[source.board].registers(source.input);
      const heightUnit = energyUnit(scales.frontEnd);
      const gateUnit = heightUnit / ENERGY_SAMPLES / 2 ** (registers?.settings.strideLog2 ?? 0);
      const energy = energyScaleOf(scales);
      this.#channels.set(name, { source, registers, scales, energy, heightUnit, gateUnit });
    }
    const parts = models && pulseTreesKind.implement({ pulse, models }).parts!;
    this.#trees =
      parts && onBoards((writes) => parts.implementations[0].fast(parts.writesOf(writes)), boards);
  }

  /** Of the channel's species, in the order of their numbers; none for a channel that is unknown or disabled. */
  namesOf(channel: string): string[] {
    const { source, scales } = this.#channels.get(channel) ?? {};
    return Array.from({ length: source?.datapath!.species ?? 0 }, (_, k) => scales!.names[k] ?? `${k}`);
  }

  /** The traces of files, folders and live sources, as the boards would see them. It tells of unknown channels at the end. */
  async *traces(
    sources: readonly string[],
    { reader, ...options }: HitClassifierOptions = {},
  ): AsyncGenerator<Trace[]> {
    const known = this.#boards.sources;
    const unknown = new Set<string>();
    const isLive = options.follow || sources.some(isLiveSource);
    let anyKnown = false;
    const wanted = (channel: string) => {
      if (known.has(channel)) anyKnown = true;
      else unknown.add(channel);
      // The end of a live run is too late to hear of it.
      if (isLive && unknown.size === 1 && unknown.has(channel))
        options.observer?.note?.(
          `traces are coming of channel ${JSON.stringify(channel)}, which the design does not have`,
        );
      return true;
    };
    yield* readTraces(sources, {
      ...reader,
      ...readingFor(this.setup.pulse),
      ...options,
      wanted,
      stage: "classifying",
    });
    const outcome = "their traces have the status disabled";
    reportUnknown(unknown, [...known.values()], { anyKnown, outcome, observer: options.observer });
  }

  async *hits(sources: readonly string[], options?: HitClassifierOptions): AsyncGenerator<Hit[]> {
    for await (const batch of this.traces(sources, options)) yield this.identify(batch);
  }

  identify(traces: readonly Trace[]): Hit[] {
    const { pulse, models } = this.setup;
    const links = models && treeInputs(pulse.formats);
    const fed: { hit: Hit; board: number; event: number[] }[] = [];
    const hits = traces.map((trace): Hit => {
      const channel = this.#channels.get(trace.channel);
      if (!channel) return { trace, status: "disabled" };
      const answers = isBare(trace)
        ? this.#reported(trace, channel.source)
        : this.#boards.answer(trace.channel, trace.samples)!;
      const hit = hitOf(trace, channel, answers);
      const { board, input } = channel.source;
      if (links && hit.status === "ok")
        fed.push({ hit, board, event: linkedValues(links, portsOf(input, answers.ports, pulse.formats)) });
      return hit;
    });
    if (!this.#trees) return hits;
    const results = this.#trees(fed);
    const [scores] = fixedScores(models![0], [Float64Array.from(results, ([steps]) => steps)]);
    fed.forEach(({ hit }, k) => Object.assign(hit, { treeScore: scores[k], treeSpecies: results[k][1] }));
    return hits;
  }

  /** Without samples there is nothing to emulate, and the board's own result stands. */
  #reported({ reported, file, channel }: Trace, { datapath }: Source): BothAnswers {
    if (reported!.identity !== this.setup.identity)
      throw new InputError(
        `${file}: the hit records of channel ${channel} come from another core than this folder's`,
      );
    const result = reportedResult(reported!);
    const ports = result.status === "ok" ? result : { ...result, amplitudes: [] };
    const fixed = answerOf(ports, datapath, this.setup.pulse.formats);
    return { ports, fixed, float: { ...fixed, amplitudes: [] } };
  }
}

function hitOf(trace: Trace, channel: Channel, { fixed, float, ports }: BothAnswers): Hit {
  const { registers, scales, energy, heightUnit, gateUnit } = channel;
  const status = trace.flag ?? fixed.status;
  const isOk = status === "ok";
  const isWeighed = fixed.amplitudes.length > 0;
  const counts = energy.counts(fixed) || undefined;
  const meVee = counts && energy.meVee?.(counts);
  return {
    trace,
    status,
    answer: fixed,
    species: isOk ? fixed.species : undefined,
    name: isOk ? (scales.names[fixed.species!] ?? `${fixed.species}`) : undefined,
    amplitudes: isOk ? fixed.amplitudes : undefined,
    floatAmplitudes: isOk ? float.amplitudes : undefined,
    energy: counts && energy.reported(fixed),
    meVee,
    height: fixed.energy / heightUnit || undefined,
    charge: fixed.charge * (scales.chargeScale ?? 0) || undefined,
    longGate: isWeighed ? ports.longGate / gateUnit : undefined,
    shortGate: isWeighed ? ports.shortGate / gateUnit : undefined,
    fineTime: isWeighed && !isBare(trace) ? fineTimeOf(trace.samples, registers!) : undefined,
  };
}

/** A folder that is stripped to its firmware gives heights in counts, and numbers for names. */
async function scalesOf(directory: string): Promise<Map<string, Scales>> {
  if (!existsSync(join(directory, CALIBRATION_FILE))) return new Map();
  const { channels } = await readCalibration(directory);
  return new Map(
    channels
      .filter((channel) => channel.status === "calibrated")
      .map(({ name, settings, frontEnd, chargeScale, names }) => [
        name,
        { settings, frontEnd, chargeScale, names },
      ]),
  );
}

/** The boards of a folder that `build` or `generate` wrote, loaded from its `.gos` files. */
export async function openClassifier(directory: string, observer?: Observer): Promise<HitClassifier> {
  const opened = await openPulseFolder(directory);
  const loads = await pulseLoads(opened, observer);
  return new HitClassifier({
    pulse: opened.pulse,
    models: opened.models,
    ...loads,
    scales: await scalesOf(directory),
  });
}
