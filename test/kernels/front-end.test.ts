import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Measurement } from "../../src/kernels/front-end.ts";
import { FilteredTrace } from "../../src/kernels/pulse.ts";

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
  const trace = new FilteredTrace();

  it("filter and search exactly, up to the widest span", () => {
    fc.assert(
      fc.property(filtering, fc.nat(30), fc.nat(), ({ samples, polarity, baseline, filter }, from, pick) => {
        trace.load(Uint16Array.from(samples));
        trace.filter({ polarity, baseline, filter });
        const y = filterExactly(samples, polarity, baseline, filter);
        expect([...trace.values.subarray(0, y.length)]).toEqual(y);
        expect([trace.lowest, trace.highest]).toEqual([Math.min(...samples), Math.max(...samples)]);
        expect(trace.peak(from, y.length)).toBe(y.indexOf(Math.max(...y.slice(from)), from));
        const threshold = y[pick % y.length];
        expect(trace.lastBelow(from, y.length - 1, threshold)).toBe(
          y.slice(0, -1).findLastIndex((value, k) => k >= from && value < threshold),
        );
      }),
    );
  });

  it("sum segments that overhang either end", () => {
    const segments = fc.oneof(
      fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 8 }),
      fc.array(fc.constant(1), { minLength: 1, maxLength: 60, size: "max" }),
    );
    fc.assert(
      fc.property(
        filtering,
        segments,
        fc.integer({ min: -50, max: 31 }),
        ({ samples, polarity, baseline, filter }, lengths, start) => {
          trace.load(Uint16Array.from(samples));
          const y = filterExactly(samples, polarity, baseline, filter);
          let k = start;
          const parts = lengths.map((length) =>
            Array.from({ length }, () => (k++ < 0 ? 0 : y[Math.min(k - 1, y.length - 1)])),
          );
          expect(trace.sumSegments({ polarity, baseline, filter }, start, lengths)).toBe(
            Math.max(...parts.flat().map(Math.abs)),
          );
          expect([...trace.sums.subarray(0, lengths.length)]).toEqual(
            parts.map((part) => part.reduce((a, b) => a + b)),
          );
          expect(trace.gateSum(1, lengths.length)).toBe(
            parts
              .slice(1)
              .flat()
              .reduce((a, b) => a + b, 0),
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
    expect(pulse).toMatchObject({ crossing, energy, longGate });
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
