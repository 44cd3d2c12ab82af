import { headerAt, readEvents } from "./container.js";
import { FebexDecoder } from "./febex.js";
/** After an event's length and type come its trigger and its number. */
const EVENT_WORDS = 2;
const SUBEVENT_WORDS = 3;
async function* readLmd(source, options, tally, events) {
    const decoder = new FebexDecoder(options);
    const details = (tally.details = { subevents: 0, payloadBytes: 0, invalidEvents: 0, badBlocks: 0 });
    const damaged = (cause) => source.error(`event ${tally.events} ${cause}; the file is damaged`);
    const onEvent = (words, start, end) => {
        tally.events++;
        if (end - start < EVENT_WORDS)
            throw damaged("is shorter than its header");
        for (let at = start + EVENT_WORDS, next; at < end; at = next) {
            next = at + 2 + words[at] / 2;
            if (!Number.isInteger(next) || next < at + SUBEVENT_WORDS || next > end)
                throw damaged("has a subevent whose length does not fit it");
            details.subevents++;
            details.payloadBytes += 4 * (next - at - SUBEVENT_WORDS);
            decoder.subevent(words, at + SUBEVENT_WORDS, next, words[at + 2]);
        }
    };
    for await (const _ of events(onEvent))
        yield decoder.traces.splice(0);
    tally.unwanted = decoder.unwanted;
    details.invalidEvents = decoder.invalidEvents;
    details.badBlocks = decoder.badBlocks;
    if (decoder.invalidEvents > 0)
        source.note(`events skipped that the readout declared invalid: ${decoder.invalidEvents}`);
    if (decoder.badBlocks > 0)
        source.note(`damaged channel blocks skipped: ${decoder.badBlocks}`);
    if (tally.events === 0)
        tally.whyEmpty = "it has no events";
    else if (decoder.blocks > 0)
        tally.whyEmpty = "its FEBEX hits have no samples, so trace readout was off";
    else
        tally.whyEmpty = "its events have no FEBEX or CALIFA traces (see --lmd-skip-words if they should)";
}
export const recogniseLmd = (source, options) => {
    const header = headerAt(source.bytes, 0);
    if (!header)
        return undefined;
    return {
        format: "lmd",
        read: (tally) => readLmd(source, options, tally, (onEvent) => readEvents(source, header, onEvent)),
    };
};
