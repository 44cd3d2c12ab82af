import fc from "fast-check";
import { expect, test } from "vitest";
import {
  dropBits,
  fromNumber,
  indexBits,
  rawRange,
  resize,
  signedBits,
  toNumber,
  toSigned,
  toUnsigned,
  unsignedBits,
} from "../../src/fixed/index.ts";

test.each([
  ["trunc", [-3, -2, 1, 2]],
  ["half_up", [-2, -1, 2, 3]],
  ["half_down", [-3, -2, 1, 2]],
  ["half_away", [-3, -2, 2, 3]],
  ["half_zero", [-2, -1, 1, 2]],
  ["half_even", [-2, -2, 2, 2]],
  ["half_odd", [-3, -1, 1, 3]],
])("%s sends the ties -2.5, -1.5, 1.5 and 2.5 to %j", (rounding, expected) => {
  expect([-5n, -3n, 3n, 5n].map((raw) => Number(dropBits(raw, 1, rounding)))).toEqual(expected);
});

test("rounding to the nearest errs by half a step at most, at any width", () => {
  const rounding = fc.constantFrom("half_up", "half_down", "half_away", "half_zero", "half_even", "half_odd");
  fc.assert(
    fc.property(fc.bigInt(), fc.integer({ min: 1, max: 200 }), rounding, (raw, bits, mode) => {
      const error = (dropBits(raw, bits, mode) << BigInt(bits)) - raw;
      return (error < 0n ? -error : error) <= 1n << BigInt(bits - 1);
    }),
  );
});

test("a value that rounds past the maximum then wraps or saturates", () => {
  const [from, to] = [2, 0].map((fraction) => ({ signed: true, integer: 2, fraction }));
  expect(rawRange(to)).toEqual([-4n, 3n]);
  expect(resize(15n, from, to, "half_up", "wrap")).toBe(-4n);
  expect(resize(15n, from, to, "half_up", "saturate")).toBe(3n);
});

test("a double is converted from its exact value", () => {
  expect(fromNumber(0.1, 55, "trunc")).toBe(3602879701896397n);
  expect(fromNumber(-Number.MIN_VALUE, 0, "trunc")).toBe(-1n);
  expect(() => fromNumber(NaN, 0, "trunc")).toThrow(RangeError);
  fc.assert(
    fc.property(
      fc.float({ noNaN: true, noDefaultInfinity: true }),
      (x) => toNumber(fromNumber(x, 149, "trunc"), 149) === x,
    ),
  );
});

test("bit counts are the least that hold a range", () => {
  expect([0, 1, 2, 255, 256].map(unsignedBits)).toEqual([1, 1, 2, 8, 9]);
  expect([1, 2, 3, 16, 17].map(indexBits)).toEqual([0, 1, 2, 4, 5]);
  expect([signedBits(0, 0), signedBits(-128, 127), signedBits(-129, 0), signedBits(0, 128)]).toEqual([
    1, 8, 9, 9,
  ]);
});

test("wrapping a double agrees with bigint", () => {
  fc.assert(
    fc.property(fc.maxSafeInteger(), fc.integer({ min: 1, max: 52 }), (value, bits) => {
      expect(BigInt(toUnsigned(value, bits))).toBe(BigInt.asUintN(bits, BigInt(value)));
      expect(BigInt(toSigned(value, bits))).toBe(BigInt.asIntN(bits, BigInt(value)));
    }),
  );
});
