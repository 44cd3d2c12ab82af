import { range } from "d3-array";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { PulseEmulator } from "../../../emulator/pulse/core.ts";
import { unanswered } from "../../../emulator/pulse/decision.ts";
import { runStages } from "../../../emulator/pulse/top.ts";
import { traceOfHit, Trigger } from "../../../emulator/pulse/trigger.ts";
import { StreamEmulator } from "../../../emulator/stream/core.ts";
import { pulseConfiguration } from "../../../src/cores/pulse/design.ts";
import {
  hitSamples,
  leastGuard,
  PROMPT_CLOCKS,
  promptClocks,
  RELEASE_CLOCKS,
} from "../../../src/cores/pulse/rules.ts";
import { settingWords } from "../../../src/cores/pulse/settings.ts";
import { CornerVectors } from "../../../src/cores/pulse/vectors/corners.ts";
import { designStreamCore, streamConfiguration } from "../../../src/cores/stream/design.ts";
import { streamKind } from "../../../src/cores/stream/kind.ts";
import { restBefore } from "../../../src/cores/stream/script.ts";
import { offsetOf, writesOf } from "../../../src/firmware/register-map.ts";
import { streamChannels } from "./channels.ts";
import { drawnDatapaths, streamDesignOf } from "./designs.ts";

/** One channel, loaded, and samples that end at rest. One record in three comes too early. */
function channelOf(seed: number, traceEvery = 0) {
  const [datapath] = drawnDatapaths(seed, 1);
  const design = streamDesignOf([datapath], { channelCount: 1, traceEvery });
  const { writes } = streamConfiguration(design).boards[0];
  const corners = new CornerVectors(datapath, design.formats);
  const pieces = range(30).flatMap((k) => {
    const { samples } = corners.random(k);
    return [...Array(k % 3 === 1 ? k : restBefore(datapath) + k).fill(samples[0]), ...samples];
  });
  pieces.push(...Array(2 * restBefore(datapath)).fill(pieces.at(-1)));
  const emulator = new StreamEmulator(design.formats, 1, writes);
  return {
    design,
    emulator,
    samples: Uint16Array.from(pieces),
    registers: streamChannels(design.formats, writes)[0]!,
  };
}

function played(emulator: StreamEmulator, samples: Uint16Array) {
  return Array.from(samples).flatMap((sample) => {
    const slot = emulator.now;
    const hit = emulator.step([sample]);
    emulator.settle();
    return hit ? { ...hit, slot } : [];
  });
}

describe("the free-running core's emulator", () => {
  it("reports every hit of the whole run once, with the pulse core's result, within the promised time", () => {
    const property = fc.property(fc.nat(), (seed) => {
      const { design, emulator, samples, registers } = channelOf(seed);
      const { settings } = registers;
      const found = new Trigger(settings).scan(samples);
      const hits = played(emulator, samples).toSorted((a, b) => a.timestamp - b.timestamp);
      expect(hits.map(({ timestamp }) => timestamp + settings.triggerLag)).toEqual(found.map(({ at }) => at));
      hits.forEach(({ result, slot }, k) => {
        const trace = traceOfHit(found[k], found[k + 1], samples, settings);
        expect(result).toEqual(
          typeof trace === "string" ? unanswered(trace) : runStages(trace, registers, design.formats).result,
        );
        const lastSample = found[k].at - settings.pretrigger + hitSamples(settings) - 1;
        expect(slot + RELEASE_CLOCKS - lastSample).toBeLessThanOrEqual(promptClocks(settings));
      });
    });
    fc.assert(property, { seed: 15, numRuns: 12 });
  });

  it("gives every third answered hit its raw samples", () => {
    const { emulator, samples, registers } = channelOf(6, 3);
    const { settings } = registers;
    const answered = played(emulator, samples).filter(({ result }) => result.status === "ok");
    expect(answered.length).toBeGreaterThan(3);
    answered.forEach(({ timestamp, window }, k) => {
      const start = timestamp + settings.triggerLag - settings.pretrigger;
      expect(window).toEqual(k % 3 === 2 ? samples.slice(start, start + hitSamples(settings)) : undefined);
    });
  });

  it("finishes the hit in work with the old set, and counts the reload as dead time", () => {
    const { emulator, samples } = channelOf(6);
    const { map } = emulator;
    const [first] = played(channelOf(6).emulator, samples).filter(({ result }) => result.status === "ok");
    played(emulator, samples.subarray(0, first.slot - 20));
    const dead = () => emulator.read(offsetOf(map, "counters.dead"));
    const before = dead();
    for (const write of [
      ...writesOf(map, "channel.enable", [0]),
      ...writesOf(map, "channel.commit", [map.identity]),
    ])
      emulator.write(write);
    expect(emulator.read(offsetOf(map, "staging.pending"))).toBe(1);
    expect(played(emulator, samples.subarray(first.slot - 20, first.slot + 1601))).toEqual([first]);
    expect(emulator.read(offsetOf(map, "staging.pending"))).toBe(0);
    expect(dead() - before).toBe(100);
  });
});

describe("a free-running design", () => {
  const design = streamDesignOf(drawnDatapaths(4, 3), { traceEvery: 7 });

  it("loads the sets that the pulse core would", () => {
    const pulse = new PulseEmulator(design.formats, pulseConfiguration(design).boards[0].writes);
    const sets = streamChannels(design.formats, streamConfiguration(design).boards[0].writes);
    expect(sets).toEqual(range(16).map((input) => pulse.registers(input)));
    expect(sets.filter(Boolean)).toHaveLength(3);
  });

  it("is stored whole", () => {
    const stored = JSON.parse(JSON.stringify(streamKind.store(design)));
    expect(streamConfiguration(streamKind.parse(stored)).boards).toEqual(streamConfiguration(design).boards);
  });

  it.each([
    [{ channelCount: 2 }, 'channel "0.1.2.2" is at 0.1.2.2, but the core has inputs 0 to 1'],
    [{ channelCount: 17 }, "`channelCount` must be a whole number from 1 to 16"],
    [{ traceEvery: 0.5 }, "`traceEvery` must be a whole number from 0 to 65535"],
  ])("refuses %j", (options, message) => expect(() => designStreamCore(design, options)).toThrow(message));

  it("keeps its promise of a prompt answer from the least guard on", () => {
    for (const { frontEnd } of drawnDatapaths(1, 20)) {
      const words = settingWords(frontEnd);
      const guard = leastGuard(words);
      expect([0, 1].map((less) => promptClocks({ ...words, guard: guard - less }))).toEqual([
        PROMPT_CLOCKS,
        PROMPT_CLOCKS + 1,
      ]);
    }
  });
});
