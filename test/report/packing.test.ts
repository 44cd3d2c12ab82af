import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { pack, unpack } from "../../src/report/packing.ts";

const roundTrip = (value) => JSON.parse(JSON.stringify(pack(value)), (_, item) => unpack(item));

describe("packing", () => {
  it("keeps counts and species exactly", () => {
    const lists = fc
      .constantFrom(3, 254, 255, 65_534)
      .chain((max) => fc.array(fc.integer({ min: -1, max }), { maxLength: 60, size: "max" }));
    fc.assert(
      fc.property(lists, (counts) => {
        expect(roundTrip({ counts })).toEqual({ counts });
      }),
    );
  });

  it("keeps a long list to half a step of its range", () => {
    const lists = fc.array(fc.float({ noNaN: true, noDefaultInfinity: true }), {
      minLength: 16,
      maxLength: 60,
    });
    fc.assert(
      fc.property(lists, (values) => {
        const step = (Math.max(...values) - Math.min(...values)) / 65_535;
        const back = roundTrip(values);
        expect(back).toHaveLength(values.length);
        values.forEach((value, k) => expect(Math.abs(back[k] - value)).toBeLessThanOrEqual(0.501 * step));
      }),
    );
  });

  it("leaves a gap for a value that is no number, and keeps the others", () => {
    const values = Array.from({ length: 20 }, (_, k) => k / 4);
    expect(roundTrip(values.with(3, NaN))).toEqual(values.with(3, null));
  });
});
