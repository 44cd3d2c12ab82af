import { sum } from "d3-array";
import { SampleRange } from "../formats/conversion.js";
import { inNaturalOrder } from "../formats/entries.js";
import { noTraces, traceFiles } from "../formats/files.js";
class ChannelTally {
    channel;
    range = new SampleRange();
    traces = 0;
    #minSamples = Infinity;
    #maxSamples = 0;
    #adcBits;
    #flagged = { pileup: 0, clipped: 0 };
    constructor(channel) {
        this.channel = channel;
    }
    add({ samples, flag, adcBits }, path) {
        this.traces++;
        this.range.add(samples, path);
        this.#minSamples = Math.min(this.#minSamples, samples.length);
        this.#maxSamples = Math.max(this.#maxSamples, samples.length);
        this.#adcBits ??= adcBits;
        if (flag)
            this.#flagged[flag]++;
    }
    summary() {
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
export async function inspect(paths, options = {}) {
    const notes = [];
    const observer = {
        progress: options.observer?.progress?.bind(options.observer),
        note(message) {
            notes.push(message);
            options.observer?.note?.(message);
        },
    };
    const formats = new Set();
    const counts = {};
    const channels = new Map();
    let files = 0;
    let events = 0;
    for await (const { path, format, batches, tally } of traceFiles(paths, { ...options, observer })) {
        let found = false;
        for await (const batch of batches) {
            found = true;
            for (const trace of batch) {
                if (!channels.has(trace.channel))
                    channels.set(trace.channel, new ChannelTally(trace.channel));
                channels.get(trace.channel)?.add(trace, path);
            }
        }
        if (!found)
            observer.note(noTraces(path, tally));
        formats.add(format);
        files++;
        events += tally.events;
        for (const [name, count] of Object.entries(tally.details))
            counts[name] = (counts[name] ?? 0) + count;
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
