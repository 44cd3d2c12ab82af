// Many files and folders as one stream of traces, with their samples as saved.
import { maxIndex, sum } from "d3-array";
import { InputError } from "../support/errors.ts";
import { entries, type Entry } from "./entries.ts";
import { MAX_SAMPLES, type RawTrace, type Reader, type Tally } from "./format.ts";
import { recognise } from "./recognise.ts";
import { ByteSource } from "./source.ts";
import { maskOf, type ReadOptions } from "./trace.ts";

const MAX_CHANNELS = 1 << 16;

/** A trace with this many changes, all between pairs, has not doubled its samples by chance. */
const CONVINCING_STEPS = 16;

export interface TraceFile {
  readonly path: string;
  readonly format: string;
  /** Complete once the batches have been read. */
  readonly tally: Tally;
  /** To be read, as far as wanted, before the next file is requested. */
  readonly batches: AsyncIterable<RawTrace[]>;
}

export const noTraces = (path: string, tally: Tally): string =>
  `${path}: no traces: ${tally.whyEmpty ?? "none is whole"}`;

function checkSettings({ recordLength = 1, lmdSkipWords = 0 }: ReadOptions): void {
  if (!Number.isInteger(recordLength) || recordLength < 1 || recordLength > MAX_SAMPLES)
    throw new InputError(
      `--record-length must be a whole number from 1 to ${MAX_SAMPLES}, not ${recordLength}`,
    );
  if (!Number.isInteger(lmdSkipWords) || lmdSkipWords < 0)
    throw new InputError(`--lmd-skip-words must be a whole number, 0 or more, not ${lmdSkipWords}`);
}

function isDoubled({ samples: raw, adcBits }: RawTrace): boolean {
  const samples = adcBits === undefined ? raw : raw.map((sample) => sample & maskOf(adcBits));
  let steps = 0;
  for (let i = 0; i + 1 < samples.length; i += 2) {
    if (samples[i] !== samples[i + 1]) return false;
    if (i > 0 && samples[i] !== samples[i - 1]) steps++;
  }
  return steps >= CONVINCING_STEPS;
}

/** In a folder, a file that is not traces is passed over; the reason is the result. */
async function open(
  entry: Entry,
  options: ReadOptions,
): Promise<{ source: ByteSource; reader: Reader } | InputError> {
  let source: ByteSource | undefined;
  try {
    source = new ByteSource(entry.path, options.observer);
    return { source, reader: await recognise(source, options) };
  } catch (error) {
    await source?.close();
    if (entry.folder !== undefined && error instanceof InputError) return error;
    throw error;
  }
}

export async function* traceFiles(paths: readonly string[], options: ReadOptions): AsyncGenerator<TraceFile> {
  checkSettings(options);
  if (paths.length === 0) throw new InputError("Name at least one file of traces");
  const { observer, wanted, stage = "reading" } = options;
  const groups = paths.map(entries);
  const total = sum(groups.flat(), (entry) => entry.size);
  /** Whether each channel that has shown is wanted. */
  const verdicts = new Map<string, boolean>();
  let done = 0;

  function isWanted({ channel }: RawTrace): boolean {
    let verdict = verdicts.get(channel);
    if (verdict === undefined) verdicts.set(channel, (verdict = wanted?.(channel) ?? true));
    return verdict;
  }

  async function* batches(source: ByteSource, reader: Reader, tally: Tally): AsyncGenerator<RawTrace[]> {
    let first = true;
    for await (const all of reader.read(tally)) {
      const batch = all.filter(isWanted);
      tally.unwanted ||= batch.length < all.length;
      if (verdicts.size > MAX_CHANNELS) throw source.error(`more than ${MAX_CHANNELS} channels`);
      if (first && batch.length > 0 && isDoubled(batch[0]))
        source.note("every sample occurs twice, so the true sampling rate is half the nominal one");
      first &&= batch.length === 0;
      if (batch.length > 0) yield batch;
      observer?.progress?.(
        stage,
        done + (tally.share === undefined ? source.bytesRead : tally.share * source.size),
        total,
      );
    }
  }

  for (const group of groups) {
    const skipped: InputError[] = [];
    for (const entry of group) {
      const opened = await open(entry, options);
      if (opened instanceof InputError) skipped.push(opened);
      else {
        const { source, reader } = opened;
        try {
          if (options.labels !== undefined && !reader.hasColumns)
            throw source.error(`--labels needs a table or an HDF5 file; this is ${reader.format}`);
          if (options.locator) options.locator.source = source;
          const tally = { events: 0, details: {} };
          yield { path: entry.path, format: reader.format, tally, batches: batches(source, reader, tally) };
        } finally {
          await source.close();
        }
      }
      done += entry.size;
    }
    if (skipped.length === group.length) {
      const largest = skipped[maxIndex(group, (entry) => entry.size)];
      throw new InputError(
        `${group[0].folder}: no file in the folder can be read as traces. ${largest.message}`,
      );
    }
    for (const error of skipped) observer?.note?.(`skipped ${error.message}`);
  }
}
