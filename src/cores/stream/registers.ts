// The free-running core's register map: the pulse core's, with a register and some counters more for each channel.
import {
  defineRegisterMap,
  findRegister,
  MAX_REGISTER_BITS,
  offsetOf,
  type RegisterMap,
  type RegisterSpec,
  type RegisterWrite,
  wordAt,
} from "../../firmware/register-map.ts";
import { unsignedBits } from "../../fixed/index.ts";
import type { PulseFormats } from "../pulse/formats.ts";
import { pulseRegisterMap } from "../pulse/registers.ts";
import { SLOT_CLOCKS } from "../pulse/rules.ts";

export const MAX_TRACE_EVERY = 65535;

const TRACE_EVERY: RegisterSpec = {
  name: "trace_every",
  bits: unsignedBits(MAX_TRACE_EVERY),
  description:
    "Unless 0, one in so many answered hits carries its raw samples, if the buffer for them is free.",
};

const COUNTERS: RegisterSpec[] = Object.entries({
  lost: "Hits that found the queue of records full. They are counted above too.",
  live: `Time in which a trigger would have been a hit, in units of ${SLOT_CLOCKS} samples.`,
  dead: "All other time: disabled, reloading, filling the trigger's sums, or within `resolving` of a trigger.",
}).map(([name, description]) => ({ name, description, bits: MAX_REGISTER_BITS, readOnly: true }));

function defineMap(formats: PulseFormats): RegisterMap {
  const pulse = pulseRegisterMap(formats);
  const [staging, counters, channel] = ["staging.pending", "counters.species_0", "channel.commit"].map(
    (path) => findRegister(pulse, path).block,
  );
  return defineRegisterMap("pidforge_stream", pulse.identity, [
    staging,
    { ...counters, registers: [...counters.registers, ...COUNTERS] },
    { ...channel, registers: [TRACE_EVERY, ...channel.registers] },
  ]);
}

const maps = new WeakMap<PulseFormats, RegisterMap>();

/** It does not depend on how many channels are synthesized. */
export function streamRegisterMap(formats: PulseFormats): RegisterMap {
  if (!maps.has(formats)) maps.set(formats, defineMap(formats));
  return maps.get(formats)!;
}

/** Writes to channels' registers, moved to those of the same names in another map. Any others are left out. */
function translated(writes: readonly RegisterWrite[], from: RegisterMap, to: RegisterMap): RegisterWrite[] {
  return writes.flatMap(({ offset, value }) => {
    const word = wordAt(from, offset);
    if (word?.block.name !== "channel" || word.register.name === TRACE_EVERY.name) return [];
    const { name } = word.register;
    return {
      offset: offsetOf(to, `channel.${name}`, word.instance, word.index),
      value: name === "commit" ? (value === from.identity ? to.identity : 0) : value,
    };
  });
}

export const asPulseWrites = (formats: PulseFormats, writes: readonly RegisterWrite[]): RegisterWrite[] =>
  translated(writes, streamRegisterMap(formats), pulseRegisterMap(formats));

export const asStreamWrites = (formats: PulseFormats, writes: readonly RegisterWrite[]): RegisterWrite[] =>
  translated(writes, pulseRegisterMap(formats), streamRegisterMap(formats));
