import fc from "fast-check";
import { expect, it } from "vitest";
import { highestSample, maskSamples, summarise, toCounts } from "../../src/kernels/samples.ts";

it("summarises and converts samples as plain arithmetic does", () => {
  const values = fc.oneof(
    ...[1, 8].map((parts) =>
      fc.array(
        fc.integer({ min: -9e4, max: 9e4 }).map((n) => n / parts),
        { maxLength: 40 },
      ),
    ),
  );
  fc.assert(
    fc.property(
      values,
      fc.constantFrom(0.25, 1, 2),
      fc.integer({ min: -99, max: 9999 }),
      (samples, scale, offset) => {
        const counts = new Uint16Array(samples.length);
        expect(toCounts(samples, scale, offset, 16383, counts)).toEqual({
          least: Math.min(...samples),
          greatest: Math.max(...samples),
          sum: samples.reduce((a, b) => a + b, 0),
          count: samples.length,
          whole: samples.every(Number.isInteger),
        });
        expect([...counts]).toEqual(
          samples.map((x) => Math.max(0, Math.min(16383, Math.floor(x * scale + offset)))),
        );
      },
    ),
  );
});

it("shows a value that is not finite, wherever it lies", () => {
  for (const bad of [NaN, Infinity, -Infinity])
    for (let at = 0; at < 7; at++)
      expect(Number.isFinite(summarise(new Float32Array(7).with(at, bad)).sum)).toBe(false);
});

it("masks samples of any number", () => {
  fc.assert(
    fc.property(fc.uint16Array({ minLength: 1, maxLength: 70, size: "max" }), (samples) => {
      const expected = samples.map((x) => x & 0xfff);
      expect(highestSample(samples)).toBe(Math.max(...samples));
      maskSamples(samples, 0xfff);
      expect(samples).toEqual(expected);
    }),
  );
});
