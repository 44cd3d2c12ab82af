// The free-running core's register map: the pulse core's, with a register and some counters more for each channel.
import { defineRegisterMap, findRegister, MAX_REGISTER_BITS, offsetOf, wordAt, } from "../../firmware/register-map.js";
import { unsignedBits } from "../../fixed/index.js";
import { pulseRegisterMap } from "../pulse/registers.js";
import { SLOT_CLOCKS } from "../pulse/rules.js";
export const MAX_TRACE_EVERY = 65535;
const TRACE_EVERY = {
    name: "trace_every",
    bits: unsignedBits(MAX_TRACE_EVERY),
    description: "Unless 0, one in so many answered hits carries its raw samples, if the buffer for them is free.",
};
const COUNTERS = Object.entries({
    lost: "Hits that found the queue of records full. They are counted above too.",
    live: `Time in which a trigger would have been a hit, in units of ${SLOT_CLOCKS} samples.`,
    dead: "All other time: disabled, reloading, filling the trigger's sums, or within `resolving` of a trigger.",
}).map(([name, description]) => ({ name, description, bits: MAX_REGISTER_BITS, readOnly: true }));
function defineMap(formats) {
    const pulse = pulseRegisterMap(formats);
    const [staging, counters, channel] = ["staging.pending", "counters.species_0", "channel.commit"].map((path) => findRegister(pulse, path).block);
    return defineRegisterMap("pidforge_stream", pulse.identity, [
        staging,
        { ...counters, registers: [...counters.registers, ...COUNTERS] },
        { ...channel, registers: [TRACE_EVERY, ...channel.registers] },
    ]);
}
const maps = new WeakMap();
/** It does not depend on how many channels are synthesized. */
export function streamRegisterMap(formats) {
    if (!maps.has(formats))
        maps.set(formats, defineMap(formats));
    return maps.get(formats);
}
/** Writes to channels' registers, moved to those of the same names in another map. Any others are left out. */
function translated(writes, from, to) {
    return writes.flatMap(({ offset, value }) => {
        const word = wordAt(from, offset);
        if (word?.block.name !== "channel" || word.register.name === TRACE_EVERY.name)
            return [];
        const { name } = word.register;
        return {
            offset: offsetOf(to, `channel.${name}`, word.instance, word.index),
            value: name === "commit" ? (value === from.identity ? to.identity : 0) : value,
        };
    });
}
export const asPulseWrites = (formats, writes) => translated(writes, streamRegisterMap(formats), pulseRegisterMap(formats));
export const asStreamWrites = (formats, writes) => translated(writes, pulseRegisterMap(formats), streamRegisterMap(formats));
