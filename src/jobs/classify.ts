import { resolve } from "node:path";
import { serialize } from "node:v8";
import { range, sum } from "d3-array";
import { type Status, STATUSES } from "../cores/pulse/statuses.ts";
import { CsvLines } from "../formats/csv-writer.ts";
import { currentEntries, inNaturalOrder } from "../formats/entries.ts";
import { isLiveSource } from "../formats/live.ts";
import { hasParquetColumns, writeParquet } from "../formats/parquet-writer.ts";
import { RunTime } from "../formats/run-time.ts";
import { packTraces } from "../formats/trace-block.ts";
import type { Trace } from "../formats/trace.ts";
import { InputError } from "../support/errors.ts";
import { InOrder } from "../support/in-order.ts";
import { beginsWith, STDOUT, streamOutputFile } from "../support/output-file.ts";
import { moving, type RunTask, threadCount, withThreads } from "../support/threads.ts";
import { type HitClassifier, type HitClassifierOptions, isBare, openClassifier } from "./classify-hits.ts";
import {
  addOutcome,
  ANY_HEADER,
  type ClassifiedRows,
  type DoneRows,
  hitColumns,
  type OutcomeCounts,
  rowMaker,
  type RowRequest,
  type RowTask,
} from "./classify-rows.ts";

/** One or both. */
export interface HitTables {
  readonly csv?: string;
  readonly parquet?: string;
}

export interface ClassifyOptions extends Omit<HitClassifierOptions, "bareHits"> {
  /** Nanoseconds in a tick of the time stamps, for the rates, where the format does not fix it. */
  readonly tick?: number;
  /** By default as many as the input is worth. The output does not depend on it. */
  readonly threads?: number;
}

export interface Counts {
  readonly traces: number;
  /** Traces by the board's status, or by the digitizer's own flag. */
  readonly statuses: Partial<Record<Status, number>>;
  /** Answers by species. */
  readonly species: readonly number[];
}

export interface ChannelCounts extends Counts {
  readonly channel: string;
  /** Of its species. */
  readonly names: readonly string[];
  /** How long it was recorded for, where the time stamps tell. */
  readonly seconds?: number;
}

export interface Classification extends Counts {
  readonly channels: readonly ChannelCounts[];
}

/** Less of an input is classified sooner than a thread starts. */
const BYTES_PER_THREAD = 200 << 20;
/** One reader keeps no more busy. */
const MOST_USEFUL_THREADS = 4;
/** The batches that a thread holds, so that it never waits for the reader. */
const DEPTH = 4;
const MOST_WAITING_ROWS = 1 << 17;

function inSharedMemory(bytes: Uint8Array): Uint8Array {
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}

/** Makes the rows of each batch, here or in one of `helpers` further threads, and uses them in the input's order. */
function makeRows(
  classifier: HitClassifier,
  batches: AsyncIterable<readonly Trace[]>,
  { helpers, ...forms }: Omit<RowRequest, "first"> & { helpers: number },
  use: (rows: ClassifiedRows) => void,
): Promise<void> {
  const rowsOf = rowMaker(classifier);
  const job = async (run?: RunTask) => {
    const work = new InOrder<ClassifiedRows>(helpers * DEPTH);
    const setup = run && inSharedMemory(serialize(classifier.setup));
    const spare: Uint16Array[] = [];
    let first = 0;
    for await (const traces of batches) {
      const request = { ...forms, first };
      const elsewhere = async () => {
        const task: RowTask = { ...request, setup: setup!, block: packTraces(traces, spare.pop()) };
        const done = (await run!("rowsInThread", moving(task, task.block.samples))) as DoneRows;
        spare.push(done.spare);
        return done.rows;
      };
      work.add(traces.length, () => rowsOf(traces, request), traces.some(isBare) ? undefined : elsewhere);
      first += traces.length;
      await work.drain(MOST_WAITING_ROWS, use);
    }
    await work.drain(0, use);
  };
  return helpers > 0 ? withThreads({ entry: "#classify-worker", count: helpers, depth: DEPTH }, job) : job();
}

/** Opens the tables, which appear only if `fill` succeeds. */
function writeTables(
  { csv, parquet }: HitTables,
  { setup }: HitClassifier,
  inputs: readonly string[],
  fill: (write: (rows: ClassifiedRows) => void) => Promise<void>,
): Promise<void> {
  const columns = hitColumns(setup);
  const withParquet = (writeText?: (text: Uint8Array) => void) => {
    writeText?.(new CsvLines().addLine(columns.map(({ name }) => name)).take());
    if (parquet === undefined) return fill(({ text }) => writeText!(text!));
    const replaces = hasParquetColumns((names) => ANY_HEADER.test(`${names.join(",")}\n`));
    return writeParquet(
      parquet,
      columns,
      (add) => fill((rows) => (writeText?.(rows.text!), add(rows.columns!))),
      { inputs, replaces },
    );
  };
  if (csv === undefined) return withParquet();
  return streamOutputFile(csv, withParquet, { inputs, replaces: beginsWith(ANY_HEADER) });
}

function tablesOf(out: string | HitTables): HitTables {
  if (typeof out === "string") return /\.parquet$/i.test(out) ? { parquet: out } : { csv: out };
  const { csv, parquet } = out;
  if (csv === undefined && parquet === undefined)
    throw new InputError("Name the table with `csv` or `parquet`");
  if (csv !== undefined && parquet !== undefined && resolve(csv) === resolve(parquet))
    throw new InputError("`csv` and `parquet` name the same file");
  return parquet === undefined ? tablesOf(csv!) : out;
}

function countsOf(channels: readonly OutcomeCounts[], speciesCount: number): Counts {
  const count = (outcome: number | Status) => sum(channels, (outcomes) => outcomes.get(outcome));
  const species = range(speciesCount).map(count);
  const statuses = STATUSES.map(
    (status) => [status, status === "ok" ? sum(species) : count(status)] as const,
  );
  return {
    traces: sum(statuses, ([, traces]) => traces),
    statuses: Object.fromEntries(statuses.filter(([, traces]) => traces > 0)),
    species,
  };
}

/** Puts every trace through the emulated boards, and writes one row for each. A name that ends in .parquet gets Parquet. */
export async function classify(
  directory: string,
  sources: readonly string[],
  out: string | HitTables,
  { tick, threads, ...options }: ClassifyOptions = {},
): Promise<Classification> {
  const tables = tablesOf(out);
  const time = new RunTime(tick);
  const classifier = await openClassifier(directory, options.observer);
  const files = sources.filter((source) => !isLiveSource(source));
  const isLive = options.follow || files.length < sources.length;
  const worth = isLive ? 1 : sum(files.flatMap(currentEntries), ({ size }) => size) / BYTES_PER_THREAD;
  const helpers = Math.max(0, threadCount(threads, Math.min(worth, MOST_USEFUL_THREADS)) - 1);

  const toOutput = [tables.csv, tables.parquet].includes(STDOUT);
  let traces = 0;
  let failure: InputError | undefined;
  async function* batches() {
    try {
      for await (const batch of classifier.traces(sources, { ...options, bareHits: true })) {
        for (const trace of batch) time.add(trace);
        traces += batch.length;
        yield batch;
        // What a pipe has not taken yet is held in memory.
        if (toOutput && process.stdout.writableNeedDrain)
          await new Promise((done) => process.stdout.write("", done));
      }
    } catch (error) {
      // What a live source has sent cannot be read again, so its rows are kept.
      if (!(error instanceof InputError && isLive && traces > 0)) throw error;
      failure = error;
    }
  }
  const outcomes = new Map<string, OutcomeCounts>();
  const forms = { asText: tables.csv !== undefined, asColumns: tables.parquet !== undefined };
  await writeTables(tables, classifier, files, (write) =>
    makeRows(classifier, batches(), { ...forms, helpers }, (rows) => {
      write(rows);
      for (const [channel, own] of rows.outcomes)
        for (const [outcome, count] of own) addOutcome(outcomes, channel, outcome, count);
    }),
  );
  if (failure)
    throw new InputError(
      `${failure.message}. The ${traces} rows before that are in ${tables.csv ?? tables.parquet}`,
    );

  const seconds = time.seconds();
  if (tick !== undefined && traces > 0 && seconds.size === 0)
    options.observer?.note?.(
      "`tick` gives no rates, since the input has no time stamps in the order of time",
    );
  const channels = [...outcomes.keys()].sort(inNaturalOrder).map((channel) => {
    const names = classifier.namesOf(channel);
    return {
      channel,
      names,
      ...countsOf([outcomes.get(channel)!], names.length),
      seconds: seconds.get(channel),
    };
  });
  return { ...countsOf([...outcomes.values()], classifier.setup.pulse.formats.species), channels };
}
