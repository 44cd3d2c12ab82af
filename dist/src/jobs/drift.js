import { readCalibration } from "../array/calibration-file.js";
import { forEachChannel } from "../array/channels.js";
import { withWorkers } from "../array/workers.js";
import { InputError } from "../support/errors.js";
import { writeOutputFolder } from "../support/output.js";
async function writeUpdate(directory, files, old, fresh, { out = directory, observer }) {
    const { builtCoreOf, pulseOutput } = await import("./generate.js");
    const { updateFiles } = await import("./pulse-firmware.js");
    const calibration = { ...old, channels: old.channels.map((channel) => fresh.get(channel.name) ?? channel) };
    const output = await pulseOutput({ calibration }, { files, builtCore: await builtCoreOf({ core: directory }) }, { observer });
    const all = new Map([...output.files, ...updateFiles(output.result.design, fresh.keys())]);
    // In place, the folder keeps whatever else an earlier command wrote there, but not an older update.
    const keep = (name) => out === directory && !name.startsWith("update");
    await writeOutputFolder(out, all, { inputs: files, keep });
}
/** Clusters new traces, and tells for each calibrated channel whether its prototypes have moved. */
export async function drift(directory, files, options = {}) {
    const { update = false, reader, threads, observer } = options;
    const calibration = await readCalibration(directory);
    const known = new Map(calibration.channels.flatMap((channel) => channel.status === "calibrated" ? [[channel.name, channel]] : []));
    const results = await withWorkers(files, threads, (workers) => forEachChannel(workers, {
        ...reader,
        conversion: calibration.conversion,
        observer,
        wanted: (name) => known.has(name),
        task: "drift",
        inputFor: (sample) => ({ sample, channel: known.get(sample.name), update }),
    }));
    if (results.length === 0)
        throw new InputError(`${files.join(", ")}: no trace is of a channel that ${directory} has calibrated`);
    const fresh = new Map();
    for (const { name, fresh: channel } of results) {
        if (channel?.status === "calibrated")
            fresh.set(name, channel);
        else if (channel)
            observer?.note?.(`channel ${name} keeps its old weights, since the new traces give none: ${channel.detail}`);
    }
    if (fresh.size > 0)
        await writeUpdate(directory, files, calibration, fresh, options);
    const checks = new Map(results.map(({ name, verdict, detail, moves }) => [name, { name, verdict, detail, moves }]));
    const channels = [...known.keys()].map((name) => checks.get(name) ?? { name, verdict: "unchecked", detail: "not in the input", moves: [] });
    const named = (verdict) => channels.filter((channel) => channel.verdict === verdict).map(({ name }) => name);
    return { drifted: named("drifted"), unchecked: named("unchecked"), updated: [...fresh.keys()], channels };
}
