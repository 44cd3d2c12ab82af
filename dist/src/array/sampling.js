// A bounded, seeded sample of every channel's traces. Memory is fixed: channels that do not fit wait for another pass.
import { createHash } from "node:crypto";
import { randomLcg } from "d3-random";
export const tracesOf = ({ memory, starts, lengths }) => starts.map((start, i) => new Uint16Array(memory, Uint16Array.BYTES_PER_ELEMENT * start, lengths[i]));
/** In samples. A longer trace is cut to this, which is still too long for the core. */
const BLOCK = 1 << 15;
const ALIGNMENT = 8;
/** Each of a channel's traces has the same chance to be kept, whatever the other channels hold. */
class Reservoir {
    traces = 0;
    adcBits;
    starts = [];
    lengths = [];
    blocks = [];
    /** Samples left in the last block. */
    room = 0;
    #offered = 0;
    #random;
    constructor(name) {
        this.#random = randomLcg(createHash("sha256").update(name).digest().readUInt32LE() / 2 ** 32);
    }
    /** The position that the next trace takes, or one past the capacity if it is passed over. */
    draw(capacity) {
        return this.#offered++ < capacity ? this.#offered - 1 : Math.floor(this.#random() * this.#offered);
    }
}
/** Gives the channels in groups, one group for each pass over the input. */
export async function* sampleChannels(read, { maxTraces, memoryBytes }) {
    // The system hands out pages only as they are touched, so a small input costs little.
    const memory = new SharedArrayBuffer(memoryBytes);
    const store = new Uint16Array(memory);
    const blockCount = Math.floor(store.length / BLOCK);
    const done = new Set();
    /** The channels that should fit, going by the last pass. Taking more would only copy traces to drop them. */
    let expected = Infinity;
    for (let pass = 1, full = true; full; pass++) {
        full = false;
        const free = Array.from({ length: blockCount }, (_, i) => (blockCount - 1 - i) * BLOCK);
        const active = new Map();
        const arrivals = [];
        const wanted = (name) => {
            if (active.has(name) || done.has(name))
                return !done.has(name);
            full ||= active.size >= expected;
            if (full)
                return false;
            active.set(name, new Reservoir(name));
            arrivals.push(name);
            return true;
        };
        /** Where a trace goes. To make room, the newest channels are put off; that may be this one. */
        const allocate = (name, reservoir, samples) => {
            // Shared memory is copied a word at a time only where it is aligned.
            const length = Math.ceil(samples / ALIGNMENT) * ALIGNMENT;
            if (length > reservoir.room) {
                while (free.length === 0) {
                    if (arrivals.length === 1)
                        throw new RangeError(`channel ${name} alone needs more than ${memoryBytes} bytes`);
                    const newest = arrivals.pop();
                    free.push(...active.get(newest).blocks);
                    active.delete(newest);
                    full = true;
                    if (newest === name)
                        return undefined;
                }
                reservoir.blocks.push(free.pop());
                reservoir.room = BLOCK;
            }
            reservoir.room -= length;
            return reservoir.blocks.at(-1) + BLOCK - reservoir.room - length;
        };
        for await (const batch of read(wanted, pass)) {
            for (const { channel, samples, flag, adcBits } of batch) {
                if (!wanted(channel))
                    continue;
                const reservoir = active.get(channel);
                reservoir.traces++;
                if (adcBits !== undefined)
                    reservoir.adcBits = Math.max(adcBits, reservoir.adcBits ?? 0);
                const slot = flag || samples.length === 0 ? maxTraces : reservoir.draw(maxTraces);
                if (slot >= maxTraces)
                    continue;
                const length = Math.min(samples.length, BLOCK);
                const start = length <= reservoir.lengths[slot] ? reservoir.starts[slot] : allocate(channel, reservoir, length);
                if (start === undefined)
                    continue;
                store.set(samples.subarray(0, length), start);
                reservoir.starts[slot] = start;
                reservoir.lengths[slot] = length;
            }
        }
        for (const name of active.keys())
            done.add(name);
        expected = Math.max(1, Math.floor((active.size * blockCount) / Math.max(1, blockCount - free.length)));
        yield [...active]
            .filter(([, { traces }]) => traces > 0)
            .map(([name, { traces, adcBits, starts, lengths }]) => ({
            name,
            traces,
            adcBits,
            memory,
            starts,
            lengths,
        }));
    }
}
