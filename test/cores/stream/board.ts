// The free-running core in Verilator, on a board where nothing waits for the emulator: the readout may stall until
// records are lost, and reloads and resets come whenever the bus gets to them. The log is judged afterwards.
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { range } from "d3-array";
import { expect } from "vitest";
import { StreamEmulator } from "../../../emulator/stream/core.ts";
import { speciesBits } from "../../../src/cores/pulse/core.ts";
import { counterFor } from "../../../src/cores/pulse/registers.ts";
import { hitSamples, promptClocks, RELEASE_CLOCKS } from "../../../src/cores/pulse/rules.ts";
import { STATUSES } from "../../../src/cores/pulse/statuses.ts";
import type { StreamDesign } from "../../../src/cores/stream/design.ts";
import { recordWords } from "../../../src/cores/stream/record.ts";
import { streamRegisterMap } from "../../../src/cores/stream/registers.ts";
import { streamSources } from "../../../src/cores/stream/vhdl.ts";
import { registerPackage } from "../../../src/firmware/register-documents.ts";
import { findRegister, offsetOf, type RegisterWrite, wordAt } from "../../../src/firmware/register-map.ts";
import { unpackHit } from "../../../src/formats/lmd/hit-record.ts";
import { Workbench } from "../../../src/verify/tools.ts";
import { convert } from "../../../src/verify/verilog.ts";
import { streamChannels } from "./channels.ts";

/** When a reloaded lane stops and begins anew depends on the clocks, so it is the one thing that the log takes from inside. */
const probe = (channel: string) => `
  integer probe_time = 0;
  reg probe_live = 0, probe_reset = 0;
  always @(posedge clk) begin
    probe_time <= reset_1 ? 0 : probe_time + valid_10;
    probe_live <= live;
    probe_reset <= reset_2;
    if (live && !probe_live) $display("begin %0d ${channel}", probe_time - 1);
    if (!live && probe_live && !probe_reset) $display("stop %0d ${channel}", probe_time);
  end
endmodule`;

/** Builds it in `folder`, and gives the program's path. */
export async function buildBoard(folder: string, design: StreamDesign): Promise<string> {
  const map = streamRegisterMap(design.formats);
  const modules = await convert(
    [["registers.vhd", registerPackage(map)], ...streamSources(design)],
    [map.name],
  );
  const verilog = [...modules].map(([name, text]) => {
    const channel = /_lane_(?:Brtl_)?(\d+)$/.exec(name)?.[1];
    return channel ? text.replace("endmodule", () => probe(channel)) : text;
  });
  writeFileSync(join(folder, "core.v"), verilog.join("\n"));
  const widths = `-DADC_BITS=${design.formats.adcBits} -DSPECIES_BITS=${speciesBits(design.formats)}`;
  const options = `--cc --exe --build -j 2 -O3 -MAKEFLAGS OPT_FAST=-O1 -Wno-fatal -Wno-lint --prefix Vcore --top-module ${map.name}`;
  const args = [...options.split(" "), "-CFLAGS", widths, "core.v", join(import.meta.dirname, "board.cpp")];
  await promisify(execFile)("verilator", args, { cwd: folder, maxBuffer: Infinity });
  return join(folder, "obj_dir", "Vcore");
}

/** What the bus master does, step by step, while the samples flow. */
export class Plan {
  readonly steps: (string | number)[][] = [];
  /** Each channel's reloads, in order. */
  readonly reloads = range(16).map((): (readonly RegisterWrite[])[] => []);
  readonly map;

  constructor(
    readonly design: StreamDesign,
    readonly loaded: readonly RegisterWrite[],
  ) {
    this.map = streamRegisterMap(design.formats);
    this.#load(loaded);
    this.steps.push(["i", 20, 0]);
  }

  #load(writes: readonly RegisterWrite[]) {
    this.steps.push(...writes.map(({ offset, value }) => ["w", offset, value]));
    this.steps.push(["z", offsetOf(this.map, "staging.pending"), 0]);
  }

  /** The chances in a clock of no sample, and of a stalled readout. */
  pace(gaps: number, stalls: number) {
    this.steps.push(["p", Math.round(256 * gaps), Math.round(256 * stalls)]);
  }

  until(samples: number) {
    this.steps.push(["t", Math.floor(samples), 0]);
  }

  /** Of one channel. */
  reload(writes: readonly RegisterWrite[]) {
    this.reloads[wordAt(this.map, writes[0].offset)!.instance].push(writes);
    this.#load(writes);
    this.steps.push(["i", 50, 0]);
  }

  reset() {
    this.steps.push(["x", 0, 0], ["i", 50, 0]);
  }

  /** Stops the samples, lets every record leave, and reads all counters. */
  count() {
    const { offset, stride, registers } = findRegister(this.map, "counters.lost").block;
    this.pace(1, 0);
    this.steps.push(["i", 20_000, 0]);
    for (const channel of range(16))
      this.steps.push(...registers.map((register) => ["r", offset + channel * stride + register.offset, 0]));
  }
}

/** Clocks for which hits that were finished before a reset may still reach the prompt lines. */
const PROMPTS_AFTER_RESET = 4;

/** What the log says of the time from one reset to the next. */
function periodsOf(log: string) {
  const begun = () => ({
    prompts: [] as number[][],
    records: [] as number[][],
    reads: [] as number[][],
    stops: new Set<number>(),
    begins: new Map<number, number[]>(),
    end: 0,
  });
  const periods = [begun()];
  let record: number[] = [];
  for (const line of log.trimEnd().split("\n")) {
    const [kind, ...rest] = line.split(" ");
    const [values, period] = [rest.map(Number), periods.at(-1)!];
    const [time, channel] = values;
    const ended = periods.at(-2);
    if (kind === "prompt" && ended && time <= PROMPTS_AFTER_RESET)
      ended.prompts.push([ended.end - (periods.at(-3)?.end ?? 0), ...values.slice(1)]);
    else if (kind === "prompt") period.prompts.push(values);
    else if (kind === "read") period.reads.push(values);
    // It was told to in its last slot.
    else if (kind === "stop") period.stops.add(time - 1 - ((time - 1 - channel) & 15));
    else if (kind === "begin") period.begins.set(time, [...(period.begins.get(time) ?? []), channel]);
    else if (kind === "word") {
      record.push(values[0]);
      if (values[1]) period.records.push(record.splice(0));
    } else {
      period.end = time;
      record = [];
      if (kind === "reset") periods.push(begun());
    }
  }
  return periods;
}

/** Runs a plan on `rows`, a channel each, and holds every prompt line, record and counter to the emulator. */
export async function runBoard(program: string, plan: Plan, rows: Uint16Array[], busClockRatio: number) {
  const { formats } = plan.design;
  const samples = new Uint16Array(16 * rows[0].length);
  rows.forEach((row, channel) => row.forEach((sample, k) => (samples[16 * k + channel] = sample)));
  const log = await Workbench.use(async (bench) => {
    await bench.write([
      ["plan.txt", plan.steps.map((step) => step.join(" ")).join("\n")],
      ["samples.bin", new Uint8Array(samples.buffer)],
    ]);
    return bench.run(program, ["5000", `${Math.round(5000 / busClockRatio)}`]);
  });

  const emulator = new StreamEmulator(formats, 16, plan.loaded);
  const sets = streamChannels(formats, plan.loaded);
  const reloads = plan.reloads.map((own) => [...own]);
  const prompted = new Map<number, number>();
  const tally = { samples: 0, hits: 0, lost: 0, traced: 0, reloads: 0, resets: -1, slowest: 0 };
  const statuses: Record<string, number> = {};
  const records: number[][] = [];
  /** Of answered hits, in samples since the last reset. */
  const promptedAt: number[] = [];

  for (const period of periodsOf(log)) {
    const first = tally.samples;
    const hits = [];
    for (let time = 0; time < period.end - first; time++) {
      for (const channel of period.begins.get(time) ?? []) emulator.copy(channel);
      const reload = period.stops.has(time) ? reloads[time % 16].shift()! : [];
      for (const write of reload) emulator.write(write);
      const hit = emulator.step(samples.subarray(16 * (first + time), 16 * (first + time + 1)));
      if (hit) hits.push({ hit, time, settings: sets[hit.channel]!.settings });
      if (reload.length === 0) continue;
      expect(emulator.isRunning(time % 16), "a lane stopped with a hit in work").toBe(false);
      sets[time % 16] = streamChannels(formats, reload)[time % 16];
      tally.reloads++;
    }

    // A reset drops what is under way; the last period ends in peace.
    const { prompts } = period;
    const isLast = log.endsWith(`end ${period.end}\n`);
    const due = hits.filter(({ time }) => isLast || time < period.end - first - RELEASE_CLOCKS);
    expect(prompts.length).toBeGreaterThanOrEqual(due.length);
    prompts.forEach(([at, ...said], k) => {
      const { hit, time, settings } = hits[k];
      const { status, species } = hit.result;
      expect(said, `the prompt of ${JSON.stringify(hit)}`).toEqual([
        hit.channel,
        STATUSES.indexOf(status),
        species,
      ]);
      expect(at - time).toBeLessThanOrEqual(RELEASE_CLOCKS);
      const counter = offsetOf(plan.map, "counters.species_0", hit.channel) + counterFor(hit.result, formats);
      prompted.set(counter, (prompted.get(counter) ?? 0) + 1);
      statuses[status] = (statuses[status] ?? 0) + 1;
      if (status !== "ok") return;
      const wait =
        at - (hit.timestamp + settings.triggerLag - settings.pretrigger + hitSamples(settings) - 1);
      expect(wait).toBeLessThanOrEqual(promptClocks(settings));
      tally.slowest = Math.max(tally.slowest, wait);
      promptedAt.push(at);
    });

    let next = 0;
    const lose = (count: number) => {
      for (const { hit } of hits.slice(next, (next += count))) {
        const counter = offsetOf(plan.map, "counters.lost", hit.channel);
        prompted.set(counter, (prompted.get(counter) ?? 0) + 1);
      }
      tally.lost += count;
    };
    for (const words of period.records) {
      const { lost, window } = unpackHit(Uint32Array.from(words), 0, words.length)!;
      lose(lost);
      const { hit, settings } = hits[next++];
      const start = first + hit.timestamp + settings.triggerLag - settings.pretrigger;
      const carries = window.length > 0 && hit.result.status === "ok";
      const raw = carries ? rows[hit.channel].slice(start, start + hitSamples(settings)) : undefined;
      const right = recordWords({ ...hit, lost, window: raw }, formats, plan.map.identity);
      expect(words.join(), `the record of ${JSON.stringify(hit.result)}`).toBe(right.join());
      tally.traced += Number(carries);
      records.push(words);
    }
    if (isLast) lose(hits.length - next);

    // What a reset drops of the slots and of the queue, the emulator cannot know.
    const wasReset = ++tally.resets > 0;
    for (const [offset, value] of period.reads) {
      const { name } = wordAt(plan.map, offset)!.register;
      const isTime = name === "live" || name === "dead";
      if (wasReset && name === "lost") continue;
      const shortfall = (isTime ? emulator.read(offset) : (prompted.get(offset) ?? 0)) - value;
      expect(shortfall, name).toBeGreaterThanOrEqual(0);
      expect(shortfall, name).toBeLessThanOrEqual(isTime ? 2 * tally.resets : 0);
    }
    tally.samples = period.end;
    tally.hits += prompts.length;
    emulator.reset();
  }
  expect(reloads.flat()).toEqual([]);
  return { ...tally, statuses, records, promptedAt };
}
