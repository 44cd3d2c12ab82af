// The pulse core's datapath, bit for bit. Each file of this folder is the plain model of the VHDL unit of its name.
import type { PulseFormats } from "../../src/cores/pulse/formats.ts";
import type { ChannelRegisters } from "../../src/cores/pulse/quantize.ts";
import { withScratch } from "../../src/support/scratch.ts";
import { decision, type PulseResult, unanswered } from "./decision.ts";
import { filter } from "./filter.ts";
import { intake, traceOf } from "./intake.ts";
import { timing } from "./timing.ts";
import { window } from "./window.ts";

/** What each stage hands to the next, from the trace that `traceOf` gives. */
export function runStages(samples: Uint16Array, channel: ChannelRegisters, formats: PulseFormats) {
  const taken = intake(samples, channel, formats.adcBits);
  const stored = filter(taken, channel, 2 ** formats.positionBits);
  const timed = timing(stored, channel.settings);
  const weighed = timed.status === "ok" ? window(stored.bank, timed, channel) : undefined;
  return { taken, stored, timed, weighed, result: decision(timed, weighed, channel, formats) };
}

export function runRecord(
  record: Uint16Array,
  channel: ChannelRegisters,
  formats: PulseFormats,
): PulseResult {
  const trace = traceOf(record, channel);
  return typeof trace === "string"
    ? unanswered(trace)
    : withScratch(() => runStages(trace, channel, formats).result);
}
