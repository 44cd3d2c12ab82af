// The table that `classify` writes, batch by batch. This module is also the entry of its threads.
import { deserialize } from "node:v8";
import { speciesPairs } from "../cores/pulse/datapath.ts";
import type { Status } from "../cores/pulse/statuses.ts";
import { type Cell, CsvLines } from "../formats/csv-writer.ts";
import type { ParquetColumn } from "../formats/parquet-writer.ts";
import { type TraceBlock, unpackTraces } from "../formats/trace-block.ts";
import type { Trace } from "../formats/trace.ts";
import { moving } from "../support/threads.ts";
import { type ClassifierSetup, type Hit, HitClassifier } from "./classify-hits.ts";

type Column = ParquetColumn & { cell(this: void, hit: Hit, row: number): Cell };

const column = (name: string, type: Column["type"], cell: Column["cell"]): Column => ({ name, type, cell });

/** A thousandth of a count or of a sample is far below any noise. */
const rounded = (value: number | undefined, steps = 1e3) => value && Math.round(value * steps) / steps;

const amplitudes = (suffix: string, pair: number) => [
  column(`amplitude_float${suffix}`, "double", (hit) => hit.floatAmplitudes?.[pair]),
  column(`amplitude_fixed${suffix}`, "double", (hit) => hit.amplitudes?.[pair]),
];

const FIRST = [
  column("trace", "integer", (_, row) => row),
  column("channel", "text", (hit) => hit.trace.channel),
  column("status", "text", (hit) => hit.status),
  column("energy", "double", (hit) => hit.energy),
  ...amplitudes("", 0),
  column("species", "integer", (hit) => hit.species),
];
const OF_TREES = [
  column("bdt_score", "double", (hit) => hit.treeScore),
  column("bdt_species", "integer", (hit) => hit.treeSpecies),
];
const LAST = [
  column("name", "text", (hit) => hit.name),
  column("file", "text", (hit) => hit.trace.file),
  column("event", "integer", (hit) => hit.trace.event),
  column("timestamp", "unsigned", (hit) => hit.trace.timestamp),
  column("fine_time", "double", (hit) => rounded(hit.fineTime)),
  column("long_gate", "double", (hit) => rounded(hit.longGate)),
  column("short_gate", "double", (hit) => rounded(hit.shortGate)),
  column("height_counts", "double", (hit) => rounded(hit.height)),
  column("charge_counts", "double", (hit) => rounded(hit.charge)),
  column("energy_mevee", "double", (hit) => rounded(hit.meVee, 1e6)),
];

export function hitColumns({ pulse, models }: ClassifierSetup): Column[] {
  const pairs = speciesPairs(pulse.formats.species).map((pair, k) => amplitudes(`_${pair.join("_")}`, k));
  return [...FIRST, ...pairs.slice(1).flat(), ...(models ? OF_TREES : []), ...LAST];
}

const header = (columns: readonly Column[]) => columns.map(({ name }) => name).join(",");

/** The header line of any folder's table. That of 0.2.0 ends before the last columns. */
export const ANY_HEADER = new RegExp(
  `^${header(FIRST)}(,amplitude_(float|fixed)_\\d_\\d)*(,${header(OF_TREES)})?(,${header(LAST)})?\r?\n`,
);

/** A channel's traces by species, or by the status that left them without one. */
export type OutcomeCounts = Map<number | Status, number>;

export interface ClassifiedRows {
  readonly outcomes: ReadonlyMap<string, OutcomeCounts>;
  readonly text: Uint8Array | undefined;
  readonly columns: Cell[][] | undefined;
}

export interface RowRequest {
  /** The number of the first trace. */
  readonly first: number;
  readonly asText: boolean;
  readonly asColumns: boolean;
}

export function addOutcome(
  all: Map<string, OutcomeCounts>,
  channel: string,
  outcome: number | Status,
  count = 1,
): void {
  const own: OutcomeCounts = all.get(channel) ?? all.set(channel, new Map()).get(channel)!;
  own.set(outcome, (own.get(outcome) ?? 0) + count);
}

/** Gives the function that makes the rows of a batch. */
export function rowMaker(
  classifier: HitClassifier,
): (traces: readonly Trace[], request: RowRequest) => ClassifiedRows {
  const cells = hitColumns(classifier.setup).map(({ cell }) => cell);
  const lines = new CsvLines();
  function textOf(hits: readonly Hit[], first: number): Uint8Array {
    hits.forEach((hit, k) => {
      for (const cell of cells) lines.add(cell(hit, first + k));
      lines.endLine();
    });
    return lines.take();
  }
  return (traces, { first, asText, asColumns }) => {
    const hits = classifier.identify(traces);
    const outcomes = new Map<string, OutcomeCounts>();
    for (const { trace, species, status } of hits) addOutcome(outcomes, trace.channel, species ?? status);
    return {
      outcomes,
      text: asText ? textOf(hits, first) : undefined,
      columns: asColumns ? cells.map((cell) => hits.map((hit, k) => cell(hit, first + k))) : undefined,
    };
  };
}

export interface RowTask extends RowRequest {
  /** A serialized `ClassifierSetup`, in shared memory. */
  readonly setup: Uint8Array;
  readonly block: TraceBlock;
}

export interface DoneRows {
  readonly rows: ClassifiedRows;
  /** The block's memory, for another. */
  readonly spare: Uint16Array;
}

/** A thread serves one job, and so one folder. */
let rowsOf: ReturnType<typeof rowMaker> | undefined;

export function rowsInThread(task: RowTask): unknown {
  rowsOf ??= rowMaker(new HitClassifier(deserialize(Buffer.from(task.setup)) as ClassifierSetup));
  const done: DoneRows = { rows: rowsOf(unpackTraces(task.block), task), spare: task.block.samples };
  return moving(done, done.spare);
}
