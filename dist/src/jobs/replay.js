import { ContinuousChannel } from "../../emulator/pulse/continuous.js";
import { readCalibration } from "../array/calibration-file.js";
import { answerOf } from "../cores/pulse/boards.js";
import { Converter } from "../formats/conversion.js";
import { writeCsv } from "../formats/csv-writer.js";
import { readRows } from "../formats/numpy/rows.js";
import { energyScaleOf } from "../pulse/energy-scale.js";
import { InputError } from "../support/errors.js";
import { hasHeader } from "../support/output-file.js";
import { loadPulseBoards } from "./pulse-folder.js";
const COLUMNS = ["channel", "timestamp", "status", "energy", "amplitude_fixed", "species", "name"];
const UNANSWERED = [undefined, undefined, undefined];
/**
 * Runs a folder's free-running core on continuous samples, a `.npy` array with a row for each channel of its
 * calibration, and writes a row for each hit: channel by channel, in order of time.
 */
export async function replay(directory, file, csv, { observer } = {}) {
    const { design, sources, emulators } = await loadPulseBoards(directory, observer);
    const { formats, conversion } = design;
    if (!formats.trigger)
        throw new InputError(`the core of ${directory} takes stored traces; build one with \`frontEnd\` stream`);
    const { channels } = await readCalibration(directory);
    const result = {
        samples: 0,
        hits: 0,
        statuses: {},
        species: Array(formats.species).fill(0),
    };
    const converter = new Converter(file, { conversion });
    async function fill(table) {
        let running;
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
            if (isLast)
                running = undefined;
            for (const { timestamp, result: ports } of hits) {
                const answer = answerOf(ports, source.datapath, formats);
                const { status, species, amplitudes } = answer;
                const energy = scale.counts(answer) ? scale.reported(answer) : undefined;
                const identity = species === undefined ? UNANSWERED : [amplitudes[0], species, channel.names[species]];
                table.row([channel.name, timestamp, status, energy, ...identity]);
                result.statuses[status] = (result.statuses[status] ?? 0) + 1;
                if (species !== undefined)
                    result.species[species]++;
            }
            result.samples += samples.length;
            result.hits += hits.length;
        }
    }
    await writeCsv(csv, COLUMNS, fill, { inputs: [file], replaces: hasHeader(COLUMNS) });
    return result;
}
