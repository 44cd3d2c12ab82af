import { existsSync } from "node:fs";
import { join } from "node:path";
import { CALIBRATION_FILE, calibrationFiles, readCalibration } from "../array/calibration-file.js";
import { channelSettings, checkConfiguration } from "../array/configuration.js";
import { scoreLabels } from "../array/labels.js";
import { jobFingerprint, shardFilter } from "../array/shards.js";
import { forEachChannel } from "../array/workers.js";
import { chooseConversion } from "../formats/conversion.js";
import { channelSchema } from "../pulse/calibration.js";
import { CheckFailure, InputError } from "../support/errors.js";
import { didYouMean } from "../support/nearest.js";
import { checkOutputFolder, writeOutputFolder } from "../support/output.js";
const LISTED = 20;
/** Throws a `CheckFailure` that lists the reasons, unless some channel has weights. */
export function requireCalibrated({ channels }) {
    const refusals = channels.flatMap((channel) => channel.status === "refused" ? [`  ${channel.name}: ${channel.reason}: ${channel.detail}`] : []);
    if (refusals.length < channels.length)
        return;
    const more = refusals.length > LISTED ? [`  and ${refusals.length - LISTED} more`] : [];
    throw new CheckFailure(["no channel could be calibrated, so nothing was written", ...refusals.slice(0, LISTED), ...more].join("\n"));
}
const fingerprint = (files, { configuration = {}, reader = {}, labels }) => jobFingerprint(files, [checkConfiguration(configuration), reader, labels]);
/** Calibrates every channel of the files without labels, and writes nothing. */
export async function calibrateFiles(files, options = {}) {
    const { reader, labels, threads, shard, observer } = options;
    const configuration = checkConfiguration(options.configuration ?? {});
    // The readers are told the label column only so that they never take it for a sample.
    const reading = { ...reader, labels, observer };
    const conversion = await chooseConversion(files, reading);
    const job = {
        ...reading,
        conversion,
        threads,
        maxTraces: configuration.maxTraces,
        wanted: shard && shardFilter(shard),
    };
    const channels = await forEachChannel(files, job, "calibrate", (sample) => ({ sample, ...channelSettings(configuration, sample.name) }), 
    // The schema puts the fields in one order, so that a calibration has the same bytes after it is read back.
    (channel) => channelSchema.parse(channel));
    const names = channels.map(({ name }) => name);
    const [absent, ...others] = shard
        ? []
        : Object.keys(configuration.channels ?? {}).filter((name) => !names.includes(name));
    if (absent !== undefined) {
        const more = others.length > 0 ? ` (nor are ${others.length} more)` : "";
        observer?.note?.(`channel "${absent}" of the configuration is not in the input${more}.${didYouMean(absent, names)}`);
    }
    const calibration = {
        format: "pidforge-calibration",
        version: 1,
        conversion,
        shard: shard && { index: shard.index, count: shard.count, job: await fingerprint(files, options) },
        channels,
    };
    return {
        calibration,
        scores: labels === undefined ? undefined : await scoreLabels(calibration, files, { ...reading, labels }),
    };
}
/** The folder's calibration, if it is this very shard. Another shard of the job must not be overwritten. */
async function finishedShard(files, out, options, { index, count }) {
    if (!existsSync(join(out, CALIBRATION_FILE)))
        return undefined;
    const earlier = await readCalibration(out).catch(() => undefined);
    if (earlier?.shard?.job !== (await fingerprint(files, options)) || earlier.shard.count !== count)
        return undefined;
    if (earlier.shard.index === index)
        return earlier;
    throw new InputError(`${out} holds shard ${earlier.shard.index}/${count} of this job; give each shard a folder of its own`);
}
/** The first half of `build`: writes `calibration.json` and its report into `out`. */
export async function calibrate(files, out, options = {}) {
    const { shard, observer } = options;
    checkOutputFolder(out, [CALIBRATION_FILE, "report.html"]);
    const finished = shard && (await finishedShard(files, out, options, shard));
    if (finished) {
        observer?.note?.(`${out} already holds shard ${shard.index}/${shard.count} of this job, so it is skipped`);
        return { calibration: finished };
    }
    // The report's modules load while the workers start.
    const [result, { pulseReport }] = await Promise.all([
        calibrateFiles(files, options),
        import("../report/pulse/report.js"),
    ]);
    // A shard with no good channel is still needed: its refusals are part of the whole.
    if (!shard)
        requireCalibrated(result.calibration);
    const output = calibrationFiles(result.calibration).set("report.html", pulseReport({ ...result, files }));
    await writeOutputFolder(out, output, { inputs: files });
    return result;
}
