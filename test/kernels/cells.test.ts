import fc from "fast-check";
import { expect, test } from "vitest";
import { CellScanner } from "../../src/kernels/cells.ts";

const digits = (maxLength: number) =>
  fc.string({ unit: fc.constantFrom(..."0123456789".split("")), minLength: 1, maxLength, size: "max" });

/** The share of the texts that the kernel reads; it must read each as the engine does, or not at all. */
function shareRead(texts: string[]) {
  const { values } = new CellScanner().scan(Buffer.from(texts.join(",")), ",", ".");
  expect(values).toHaveLength(texts.length);
  expect(texts.filter((text, i) => !Number.isNaN(values[i]) && !Object.is(values[i], Number(text)))).toEqual(
    [],
  );
  return values.filter((value) => !Number.isNaN(value)).length / texts.length;
}

test("decimals of any length and exponent are rounded correctly", () => {
  const decimal = fc
    .tuple(
      fc.constantFrom("", "-", "+"),
      digits(12),
      digits(14),
      fc.integer({ min: -330, max: 330 }),
      fc.nat(3),
    )
    .map(
      ([sign, whole, part, power, form]) =>
        sign + [whole, `${whole}.${part}`, `.${part}`, `${whole}.${part}E${power}`][form],
    );
  expect(shareRead(fc.sample(decimal, 40_000))).toBeGreaterThan(0.8);
});

test("doubles as programs print them need no second reading", () => {
  const values = Array.from({ length: 20_000 }, (_, i) => Math.sin(i) * 10 ** ((i % 41) - 20));
  expect(shareRead(values.flatMap((value) => [`${value}`, value.toExponential(18)]))).toBeGreaterThan(0.98);
});

test("whole numbers on and beside a rounding tie", () => {
  const ties = fc.sample(fc.tuple(fc.bigInt(2n ** 52n, 2n ** 53n - 1n), fc.bigInt(0n, 9n)), 3000);
  const texts = ties.flatMap(([mantissa, shift]) =>
    [-1n, 0n, 1n].map((step) => ((2n * mantissa + 1n) << shift) + step),
  );
  expect(shareRead(texts.flatMap((value) => [`${value}`, `${value}0e-1`]))).toBeGreaterThan(0.5);
});

test("what only starts like a number is not one", () => {
  expect(
    shareRead(["1e", "1e+", "-", ".", "1.2.3", "1 2", "12a", "0x10", "e5", "--1", "", "1_0", "1:"]),
  ).toBe(0);
});
