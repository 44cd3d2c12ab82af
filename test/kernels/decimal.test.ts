import fc from "fast-check";
import { expect, test } from "vitest";
import { decimalRows } from "../../src/kernels/decimal.ts";

const whole = (bits) => fc.noBias(fc.integer({ min: -(2 ** bits), max: 2 ** bits }));
const power = fc.noBias(fc.integer({ min: -14, max: 23 }));
const number = fc.oneof(
  fc.double(),
  fc.tuple(whole(52), power).map(([digits, exponent]) => digits * 2 ** (exponent - 52)),
  // Short in binary, where the last digit can be a tie; short in decimal; and beside a power of two.
  fc.tuple(whole(22), power).map(([digits, exponent]) => digits * 2 ** (exponent - 22)),
  fc.tuple(whole(20), fc.nat(9)).map(([digits, places]) => digits / 10 ** places),
  fc
    .tuple(power, fc.integer({ min: -2, max: 2 }))
    .map(([exponent, steps]) => 2 ** exponent * (1 + steps * 2 ** -53)),
);

test("numbers are printed exactly as JavaScript prints them", () => {
  const row = fc.tuple(number, number, number);
  const property = fc.property(fc.array(row, { maxLength: 400, size: "max" }), (rows) => {
    const columns = [0, 1, 2].map((k) => Float64Array.from(rows, (cells) => cells[k]));
    expect(Buffer.from(decimalRows(columns)).toString()).toBe(
      rows.map((cells) => `${cells.join()}\n`).join(""),
    );
  });
  fc.assert(property);
});
