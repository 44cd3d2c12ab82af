// A bounded, seeded sample of every channel's traces. Traces that a file holds as plain samples stay there; the others
// are copied into a memory of fixed size, and channels that do not fit it wait for another pass.
import { createHash } from "node:crypto";
import { randomLcg } from "d3-random";
import { maskOf } from "../formats/trace.js";
import { InputError } from "../support/errors.js";
import { reservoirSlot } from "../support/reservoir.js";
import { CHECK, LENGTH, ORIGIN, RECORD, START } from "./sample.js";
/** In samples. A longer trace is cut to this, which is still too long for the core. */
const BLOCK = 1 << 15;
const ALIGNMENT = 8;
/** A shorter trace is quicker to copy than to read again. */
const LEAST_LOCATED = 256;
/** Each of a channel's traces has the same chance to be kept, whatever the other channels hold. */
class Reservoir {
    name;
    traces = 0;
    /** 0 where no trace states it. */
    adcBits = 0;
    offered = 0;
    /** In the traces that are kept. */
    samples = 0;
    records = new Float64Array(RECORD * 128);
    origins = [];
    /** Of the shared memory, and the samples left in the last. */
    blocks = [];
    room = 0;
    #random;
    constructor(name) {
        this.name = name;
        this.#random = randomLcg(createHash("sha256").update(name).digest().readUInt32LE() / 2 ** 32);
    }
    /** The position that the next trace takes, or one past the capacity if it is passed over. */
    draw(capacity) {
        const slot = reservoirSlot(++this.offered, capacity, this.#random);
        if (slot < capacity && RECORD * slot >= this.records.length)
            this.#grow(capacity);
        return slot;
    }
    /** The start of a position's earlier trace, if that lies in the shared memory and is no shorter than `length`. */
    reusable(slot, length) {
        const at = RECORD * slot;
        const fits = length <= this.records[at + LENGTH] && this.origins[this.records[at + ORIGIN]].path === undefined;
        return fits ? this.records[at + START] : undefined;
    }
    keep(slot, start, length, path, mask, check) {
        const { records, origins } = this;
        let origin = origins.length - 1;
        while (origin >= 0 && (origins[origin].path !== path || origins[origin].mask !== mask))
            origin--;
        records[RECORD * slot + START] = start;
        this.samples += length - records[RECORD * slot + LENGTH];
        records[RECORD * slot + LENGTH] = length;
        records[RECORD * slot + ORIGIN] = origin >= 0 ? origin : origins.push({ path, mask }) - 1;
        records[RECORD * slot + CHECK] = check;
    }
    #grow(capacity) {
        const records = new Float64Array(Math.min(8 * this.records.length, RECORD * capacity));
        records.set(this.records);
        this.records = records;
    }
}
const tooLarge = (channel, bytes) => new InputError(`the sample of channel ${channel} takes more than ${bytes >> 20} MiB; set a lower maxTraces`);
/** The channels that one pass over the input takes. */
class Pass {
    /** Whether it has left a channel to a later pass. */
    full = false;
    active = new Map();
    /** Blocks of the shared memory: how many were ever handed out, and those that came back. */
    #used = 0;
    #freed = [];
    #arrivals = [];
    #limits;
    #store;
    #done;
    #expected;
    constructor(limits, store, done, expected) {
        this.#limits = limits;
        this.#store = store;
        this.#done = done;
        this.#expected = expected;
    }
    /** The channels that should fit the next pass. Taking more would only copy traces to drop them. */
    get room() {
        const blocks = Math.floor(this.#limits.memoryBytes / (2 * BLOCK));
        return Math.max(1, Math.floor((this.active.size * blocks) / Math.max(1, this.#used - this.#freed.length)));
    }
    reservoirOf(name) {
        return this.active.get(name) ?? this.#admit(name);
    }
    offer({ channel, samples, flag, adcBits }) {
        const reservoir = this.reservoirOf(channel);
        if (!reservoir)
            return;
        const { maxTraces, locator } = this.#limits;
        reservoir.traces++;
        reservoir.adcBits = Math.max(adcBits ?? 0, reservoir.adcBits);
        const slot = flag || samples.length === 0 ? maxTraces : reservoir.draw(maxTraces);
        if (slot >= maxTraces)
            return;
        const length = Math.min(samples.length, BLOCK);
        const mask = maskOf(adcBits);
        const offset = length >= LEAST_LOCATED ? locator?.offsetOf(samples) : undefined;
        if (offset !== undefined)
            return reservoir.keep(slot, offset, length, locator?.path, mask, samples[length >> 1] & mask);
        const start = reservoir.reusable(slot, length) ?? this.#allocate(reservoir, length);
        if (start === undefined)
            return;
        this.#store().set(samples.subarray(0, length), start / 2);
        reservoir.keep(slot, start, length, undefined, mask, 0);
    }
    #admit(name) {
        if (this.#done.has(name))
            return undefined;
        this.full ||= this.active.size >= this.#expected;
        if (this.full)
            return undefined;
        const reservoir = new Reservoir(name);
        this.active.set(name, reservoir);
        this.#arrivals.push(reservoir);
        return reservoir;
    }
    /** Where a trace goes, in bytes. To make room, the newest channels are put off; that may be this one. */
    #allocate(reservoir, samples) {
        // Shared memory is copied a word at a time only where it is aligned.
        const length = Math.ceil(samples / ALIGNMENT) * ALIGNMENT;
        if (length > reservoir.room) {
            const { memoryBytes } = this.#limits;
            while (this.#freed.length === 0 && 2 * BLOCK * (this.#used + 1) > memoryBytes) {
                if (this.#arrivals.length === 1)
                    throw tooLarge(reservoir.name, memoryBytes);
                const newest = this.#arrivals.pop();
                this.#freed.push(...newest.blocks);
                this.active.delete(newest.name);
                this.full = true;
                if (newest === reservoir)
                    return undefined;
            }
            reservoir.blocks.push(this.#freed.pop() ?? this.#used++);
            reservoir.room = BLOCK;
        }
        reservoir.room -= length;
        return 2 * (BLOCK * (reservoir.blocks.at(-1) + 1) - reservoir.room - length);
    }
}
/** Gives the channels in groups, one group for each pass over the input. */
export async function* sampleChannels(read, limits) {
    // The system hands out pages only as they are touched, so a small input costs little.
    let store;
    const stored = () => (store ??= new Uint16Array(new SharedArrayBuffer(limits.memoryBytes)));
    const done = new Set();
    for (let number = 1, expected = Infinity, full = true; full; number++) {
        const pass = new Pass(limits, stored, done, expected);
        for await (const batch of read((name) => pass.reservoirOf(name) !== undefined, number))
            batch.forEach((trace) => pass.offer(trace));
        for (const { name, samples } of pass.active.values()) {
            // A worker takes in the whole sample, wherever it lies.
            if (2 * samples > limits.memoryBytes)
                throw tooLarge(name, limits.memoryBytes);
            done.add(name);
        }
        [expected, full] = [pass.room, pass.full];
        yield [...pass.active.values()]
            .filter(({ traces }) => traces > 0)
            .map(({ name, traces, offered, adcBits, records, origins }) => ({
            name,
            traces,
            sampled: Math.min(offered, limits.maxTraces),
            adcBits: adcBits || undefined,
            records,
            origins,
            memory: store?.buffer ?? new SharedArrayBuffer(0),
        }));
    }
}
