import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Measurement } from "../../src/kernels/front-end.ts";

/** The definition, sample by sample, in exact integers. */
function filterExactly(samples, polarity, baseline, filter) {
  const level = samples.slice(0, baseline).reduce((sum, x) => sum + BigInt(x), 0n);
  const moving = (values) =>
    values.map((_, k) => values.slice(Math.max(0, k - filter + 1), k + 1).reduce((a, b) => a + b));
  return moving(moving(samples.map((x) => BigInt(polarity) * (BigInt(baseline) * BigInt(x) - level)))).map(
    Number,
  );
}

const sample = fc.oneof(fc.constantFrom(0, 16383), fc.integer({ min: 0, max: 16383 }));
const filtering = fc.record({
  samples: fc.array(sample, { minLength: 32, maxLength: 300, size: "max" }),
  polarity: fc.constantFrom(1, -1),
  baseline: fc.integer({ min: 1, max: 32 }),
  filter: fc.integer({ min: 1, max: 32 }),
});

describe("the kernels", () => {
  const pulse = new Measurement();
  /** Settings that turn hardly a trace away. */
  const open = (own): any => ({
    railLow: -1,
    railHigh: 16384,
    minLength: 1,
    fraction: 10,
    earliest: 0,
    latest: 16384,
    before: 0,
    reach: 16384,
    minEnergy: -(2 ** 40),
    pileup: { from: 0, to: 0, step: 1, margin: 2 ** 40, shift: 0 },
    segments: [1],
    longGate: [0, 1],
    shortGate: [0, 1],
    normaliser: "peak",
    headroom: 0,
    ...own,
  });

  it("filter and search exactly, up to the widest span", () => {
    fc.assert(
      fc.property(
        filtering,
        fc.nat(30),
        fc.integer({ min: 1, max: 19 }),
        ({ samples, ...own }, earliest, fraction) => {
          pulse.measure(Uint16Array.from(samples), open({ ...own, earliest, fraction }));
          const y = filterExactly(samples, own.polarity, own.baseline, own.filter);
          const peak = y.indexOf(Math.max(...y));
          expect([...pulse.levels.subarray(0, y.length)]).toEqual(y);
          expect(pulse.peak).toBe(peak);
          expect(pulse.crossing).toBe(
            y.slice(0, peak).findLastIndex((value, k) => k >= earliest && 20 * value < fraction * y[peak]),
          );
        },
      ),
    );
  });

  it("find a sample on a rail anywhere", () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 100 }),
        fc.nat(),
        fc.constantFrom(9, 10, 19, 20),
        (length, at, value) => {
          const samples = new Uint16Array(length).fill(15).with(at % length, value);
          const status = pulse.measure(
            samples,
            open({ polarity: 1, baseline: 1, filter: 1, railLow: 9, railHigh: 20 }),
          );
          expect(status === "clipped").toBe(value === 9 || value === 20);
        },
      ),
    );
  });

  it("sum segments that overhang either end", () => {
    const segments = fc.oneof(
      fc.array(fc.integer({ min: 1, max: 80 }), { minLength: 1, maxLength: 8 }),
      fc.array(fc.constant(1), { minLength: 1, maxLength: 60, size: "max" }),
    );
    fc.assert(
      fc.property(
        filtering,
        segments,
        fc.nat(100),
        fc.nat(3),
        ({ samples, ...own }, lengths, before, headroom) => {
          const status = pulse.measure(
            Uint16Array.from(samples),
            open({ ...own, before, headroom, segments: lengths, longGate: [1, lengths.length] }),
          );
          fc.pre(status !== "mistimed");
          const y = filterExactly(samples, own.polarity, own.baseline, own.filter);
          let k = pulse.crossing - before;
          const parts = lengths.map((length) =>
            Array.from({ length }, () => (k++ < 0 ? 0 : y[Math.min(k - 1, y.length - 1)])),
          );
          const sum = (values) => values.reduce((a, b) => a + b, 0);
          expect([...pulse.sums.subarray(0, lengths.length)]).toEqual(parts.map(sum));
          expect(pulse.longGate).toBe(sum(parts.slice(1).flat()));
          const largest = Math.max(...parts.flat().map(Math.abs));
          expect(status).toBe(
            pulse.energy > 0 && largest * 2 ** headroom <= pulse.energy ? "ok" : "distorted",
          );
        },
      ),
    );
  });
});

describe("the front end", () => {
  const settings: any = {
    polarity: 1,
    railLow: 0,
    railHigh: 4095,
    minLength: 2000,
    baseline: 100,
    filter: 1,
    fraction: 4,
    earliest: 200,
    latest: 400,
    before: 50,
    reach: 450,
    minEnergy: 5000,
    pileup: { from: 0, to: 450, step: 10, margin: 1000, shift: 12 },
    segments: [50, 450],
    longGate: [0, 2],
    shortGate: [0, 1],
    normaliser: "peak",
    headroom: 1,
  };
  /** Pulses that rise for 100 samples and then fall slowly. */
  const pulses = (...all) =>
    Uint16Array.from({ length: 2000 }, (_, k) =>
      all.reduce(
        (level, [start, height]) =>
          level + (k < start ? 0 : height * Math.min((k - start) / 100, 1 - (k - start - 100) / 5000)),
        200,
      ),
    );
  const pulse = new Measurement();

  it("times a pulse at a fifth of its height", () => {
    expect(pulse.measure(pulses([300, 1000]), settings)).toBe("ok");
    expect([pulse.crossing, pulse.peak]).toEqual([319, 400]);
  });

  it("finds the first of two pulses, and ignores a second one after the window", () => {
    pulse.measure(pulses([300, 1000]), settings);
    const { crossing, energy, longGate } = pulse;
    expect(pulse.measure(pulses([300, 1000], [1200, 2000]), settings)).toBe("ok");
    expect([pulse.crossing, pulse.energy, pulse.longGate]).toEqual([crossing, energy, longGate]);
  });

  it.each([
    ["pileup", pulses([300, 1000], [550, 300])],
    ["clipped", pulses([300, 3895])],
    ["weak", pulses([300, 9])],
    ["mistimed", pulses([500, 1000])],
    ["mistimed", pulses([120, 1000])],
    ["short", pulses([300, 1000]).subarray(0, 1999)],
  ])("says %s", (status, samples) => {
    expect(pulse.measure(samples, settings)).toBe(status);
  });
});
