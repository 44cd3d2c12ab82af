/** A batch is of one file. `spare` is the memory of a block that has been used. */
export function packTraces(traces, spare) {
    const lengths = new Uint32Array(traces.map(({ samples }) => samples.length));
    const total = lengths.reduce((sum, length) => sum + length);
    const samples = spare && spare.length >= total ? spare : new Uint16Array(2 * total);
    for (let k = 0, at = 0; k < traces.length; at += lengths[k++])
        samples.set(traces[k].samples, at);
    return {
        samples,
        lengths,
        channels: traces.map(({ channel }) => channel),
        file: traces[0].file,
        events: traces.map(({ event }) => event),
        timestamps: traces.map(({ timestamp }) => timestamp),
        flags: traces.map(({ flag }) => flag),
    };
}
export function unpackTraces({ samples, lengths, channels, file, events, timestamps, flags, }) {
    let end = 0;
    return channels.map((channel, k) => ({
        channel,
        samples: samples.subarray(end, (end += lengths[k])),
        file,
        event: events[k],
        timestamp: timestamps[k],
        flag: flags[k],
    }));
}
