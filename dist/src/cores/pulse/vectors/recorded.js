import { canLose, conversionOffset } from "../../../formats/conversion.js";
import { InputError } from "../../../support/errors.js";
import { sourcesOf } from "../design.js";
/** How to read traces for a calibration or a design. `compared` also keeps the samples that its conversion may round. */
export const readingFor = ({ conversion, channels }, compared = false) => ({
    conversion,
    knownChannels: channels.map(({ name }) => name),
    recorded: compared && canLose(conversion),
});
/** Tells of the input's channels that a design lacks, and of what became of their traces. It throws if it has none of them. */
export function reportUnknown(unknown, sources, { anyKnown, outcome, observer }) {
    if (unknown.size === 0)
        return;
    const [first] = unknown;
    const others = unknown.size > 1 ? `, nor ${unknown.size - 1} more in the input` : "";
    const fault = `the design has no channel ${JSON.stringify(first)}${others}`;
    if (anyKnown)
        return observer?.note?.(`${fault}; ${outcome}`);
    throw new InputError(`${fault}; its first channel is ${JSON.stringify(sources[0].channel)}. To take a one-channel file as one of the design's, set \`channel\``);
}
export async function* recordedTraces(design, batches, observer) {
    const { conversion } = design;
    const sources = sourcesOf(design);
    const byName = new Map(sources.map((source) => [source.channel, source]));
    const unknown = new Set();
    let [label, known] = [0, 0];
    for await (const batch of batches) {
        const vectors = [];
        for (const { channel, samples, recorded, reported } of batch) {
            const source = byName.get(channel);
            const offset = conversionOffset(conversion, channel);
            const unrounded = recorded && new Float64Array(recorded).map((sample) => sample * conversion.scale + offset);
            if (source)
                vectors.push({
                    board: source.board,
                    channel,
                    input: source.input,
                    datapath: source.datapath,
                    samples,
                    unrounded,
                    reported,
                    label,
                    fromSums: undefined,
                });
            else
                unknown.add(channel);
            label++;
        }
        known += vectors.length;
        yield vectors;
    }
    reportUnknown(unknown, sources, {
        anyKnown: known > 0,
        outcome: `${label - known} traces were left out`,
        observer,
    });
}
