import { range } from "d3-array";
import { PulseEmulator } from "../../../emulator/pulse/core.ts";
import { CHANNELS } from "../../../src/cores/pulse/registers.ts";
import { asPulseWrites } from "../../../src/cores/stream/registers.ts";

/** The set that each of a board's 16 channels runs after these writes; undefined where it is disabled. */
export function streamChannels(formats, writes) {
  const emulator = new PulseEmulator(formats, asPulseWrites(formats, writes));
  return range(CHANNELS).map((channel) => emulator.registers(channel));
}
