import { ContinuousChannel } from "../../emulator/pulse/continuous.ts";
import { readCalibration } from "../array/calibration-file.ts";
import { answerOf } from "../cores/pulse/boards.ts";
import type { Status } from "../cores/pulse/statuses.ts";
import { Converter } from "../formats/conversion.ts";
import { type CsvRows, writeCsv } from "../formats/csv-writer.ts";
import { readRows } from "../formats/numpy/rows.ts";
import { type EnergyScale, energyScaleOf } from "../pulse/energy-scale.ts";
import { InputError } from "../support/errors.ts";
import { hasHeader } from "../support/output-file.ts";
import type { Observer } from "../support/progress.ts";
import { loadPulseBoards } from "./pulse-folder.ts";

export interface ReplayOptions {
  readonly observer?: Observer;
}

export interface Replay {
  /** Of all channels together. */
  readonly samples: number;
  readonly hits: number;
  readonly statuses: Partial<Record<Status, number>>;
  /** Answers by species. */
  readonly species: readonly number[];
}

const COLUMNS = ["channel", "timestamp", "status", "energy", "amplitude_fixed", "species", "name"];
const UNANSWERED = [undefined, undefined, undefined];

/**
 * Runs a folder's free-running core on continuous samples, a `.npy` array with a row for each channel of its
 * calibration, and writes a row for each hit: channel by channel, in order of time.
 */
export async function replay(
  directory: string,
  file: string,
  csv: string,
  { observer }: ReplayOptions = {},
): Promise<Replay> {
  const { design, sources, emulators } = await loadPulseBoards(directory, observer);
  const { formats, conversion } = design;
  if (!formats.trigger)
    throw new InputError(`the core of ${directory} takes stored traces; build one with \`frontEnd\` stream`);
  const { channels } = await readCalibration(directory);
  const result = {
    samples: 0,
    hits: 0,
    statuses: {} as Replay["statuses"],
    species: Array<number>(formats.species).fill(0),
  };
  const converter = new Converter(file, { conversion });

  async function fill(table: CsvRows): Promise<void> {
    let running: { core: ContinuousChannel; scale: EnergyScale } | undefined;
    for await (const { row, samples, isLast } of readRows(file, channels.length, observer)) {
      const channel = channels[row];
      const source = sources.get(channel.name);
      const registers = source && emulators[source.board].registers(source.input);
      if (!registers || channel.status !== "calibrated") {
        observer?.note?.(`channel ${JSON.stringify(channel.name)} is disabled, and has no hits`);
        continue;
      }
      running ??= { core: new ContinuousChannel(registers, formats), scale: energyScaleOf(channel) };
      const { core, scale } = running;
      const [counts] = converter.convert([{ channel: channel.name, samples }]);
      const hits = core.push(counts.samples).concat(isLast ? core.end() : []);
      if (isLast) running = undefined;

      for (const { timestamp, result: ports } of hits) {
        const answer = answerOf(ports, source.datapath, formats);
        const { status, species, amplitudes } = answer;
        const energy = scale.counts(answer) ? scale.reported(answer) : undefined;
        const identity =
          species === undefined ? UNANSWERED : [amplitudes[0], species, channel.names[species]];
        table.row([channel.name, timestamp, status, energy, ...identity]);
        result.statuses[status] = (result.statuses[status] ?? 0) + 1;
        if (species !== undefined) result.species[species]++;
      }
      result.samples += samples.length;
      result.hits += hits.length;
    }
  }
  await writeCsv(csv, COLUMNS, fill, { inputs: [file], replaces: hasHeader(COLUMNS) });
  return result;
}
