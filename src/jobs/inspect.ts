import { sum } from "d3-array";
import { SampleRange } from "../formats/conversion.ts";
import { inNaturalOrder } from "../formats/entries.ts";
import { noTraces, traceFiles } from "../formats/files.ts";
import type { RawTrace } from "../formats/format.ts";
import type { ReaderSettings, SampleConversion } from "../formats/trace.ts";
import type { Observer } from "../support/progress.ts";

export interface ChannelSummary {
  readonly channel: string;
  readonly traces: number;
  /** The lengths of the shortest and the longest trace. */
  readonly minSamples: number;
  readonly maxSamples: number;
  /** Of the samples as saved. */
  readonly sampleMin: number;
  readonly sampleMax: number;
  readonly sampleSum: number;
  /** Traces that the digitizer flagged. */
  readonly pileup: number;
  readonly clipped: number;
  readonly adcBits?: number;
}

export interface Inspection {
  /** Several are joined by commas. */
  readonly format: string;
  readonly files: number;
  readonly events: number;
  /** These four are counted in LMD files only. */
  readonly subevents?: number;
  readonly payloadBytes?: number;
  readonly invalidEvents?: number;
  readonly badBlocks?: number;
  readonly traces: number;
  /** Of the samples as saved, before any conversion. */
  readonly sampleSum: number;
  /** Names, in natural order. */
  readonly channels: string[];
  readonly perChannel: ChannelSummary[];
  /** What these samples need to fit the core's ADC. */
  readonly conversion: SampleConversion;
  readonly notes: string[];
}

export interface InspectOptions extends ReaderSettings {
  readonly observer?: Observer;
}

class ChannelTally {
  readonly channel: string;
  readonly range = new SampleRange();
  traces = 0;
  #minSamples = Infinity;
  #maxSamples = 0;
  #adcBits: number | undefined;
  readonly #flagged = { pileup: 0, clipped: 0 };

  constructor(channel: string) {
    this.channel = channel;
  }

  add({ samples, flag, adcBits }: RawTrace, path: string): void {
    this.traces++;
    this.range.add(samples, path);
    this.#minSamples = Math.min(this.#minSamples, samples.length);
    this.#maxSamples = Math.max(this.#maxSamples, samples.length);
    this.#adcBits ??= adcBits;
    if (flag) this.#flagged[flag]++;
  }

  summary(): ChannelSummary {
    return {
      channel: this.channel,
      traces: this.traces,
      minSamples: this.#minSamples,
      maxSamples: this.#maxSamples,
      sampleMin: this.range.least,
      sampleMax: this.range.greatest,
      sampleSum: this.range.sum,
      ...this.#flagged,
      adcBits: this.#adcBits,
    };
  }
}

/** Reads files of traces to their end and says what is in them. A valid file need not have traces. */
export async function inspect(paths: readonly string[], options: InspectOptions = {}): Promise<Inspection> {
  const notes: string[] = [];
  const observer = {
    progress: options.observer?.progress?.bind(options.observer),
    note(message: string) {
      notes.push(message);
      options.observer?.note?.(message);
    },
  };
  const formats = new Set<string>();
  const counts: Record<string, number> = {};
  const channels = new Map<string, ChannelTally>();
  let files = 0;
  let events = 0;
  for await (const { path, format, batches, tally } of traceFiles(paths, { ...options, observer })) {
    let found = false;
    for await (const batch of batches) {
      found = true;
      for (const trace of batch) {
        if (!channels.has(trace.channel)) channels.set(trace.channel, new ChannelTally(trace.channel));
        channels.get(trace.channel)?.add(trace, path);
      }
    }
    if (!found) observer.note(noTraces(path, tally));
    formats.add(format);
    files++;
    events += tally.events;
    for (const [name, count] of Object.entries(tally.details)) counts[name] = (counts[name] ?? 0) + count;
  }

  const tallies = [...channels.values()].sort((a, b) => inNaturalOrder(a.channel, b.channel));
  const range = SampleRange.union(tallies.map((tally) => tally.range));
  return {
    format: [...formats].join(", "),
    files,
    events,
    ...counts,
    traces: sum(tallies, (tally) => tally.traces),
    sampleSum: range.sum,
    channels: tallies.map((tally) => tally.channel),
    perChannel: tallies.map((tally) => tally.summary()),
    conversion: range.conversion(),
    notes,
  };
}
