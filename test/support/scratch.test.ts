import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt, zeroIntegers, zeros, withScratch } from "../../src/support/scratch.ts";

const { steps } = fc.letrec((tie) => ({
  steps: fc.array(
    fc.oneof(
      { maxDepth: 4 },
      fc.record({ length: fc.oneof(fc.nat(40), fc.constant(1_500_000)), whole: fc.boolean() }),
      fc.record({ scope: fc.constantFrom("scratch", "fruitless", "found"), inner: tie("steps") }),
    ),
    { maxLength: 4 },
  ),
}));

test("an array starts as zeros, and keeps its values until its scope ends", () => {
  let mark = 0;
  /** Gives the arrays that are still alive, each filled with a mark of its own. */
  function run(program) {
    const alive = [];
    for (const { length, whole, scope, inner } of program) {
      if (scope === "scratch") withScratch(() => void run(inner));
      else if (scope === "fruitless") attempt(() => void run(inner));
      else if (scope === "found") alive.push(...attempt(() => run(inner)));
      else {
        const array = (whole ? zeroIntegers : zeros)(length);
        expect([array.length, array.findIndex(Boolean)]).toEqual([length, -1]);
        alive.push({ array: array.fill(++mark), own: mark });
      }
    }
    for (const { array, own } of alive) expect(array.findIndex((value) => value !== own)).toBe(-1);
    return alive;
  }
  fc.assert(
    fc.property(steps, (program) => void run([{ scope: "scratch", inner: program }, ...program])),
    { numRuns: 25 },
  );
});

test("outside a scope an array has its own memory, so it may be kept or posted", () => {
  expect(zeros(12).buffer.byteLength).toBe(96);
  expect(() => withScratch(() => zeros(-1).length)).toThrow(RangeError);
  expect(zeros(12).buffer.byteLength).toBe(96);
});
