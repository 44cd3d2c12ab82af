import fc from "fast-check";
import { expect, test } from "vitest";
import { RegisterImage } from "../../src/firmware/register-image.ts";
import { defineRegisterMap, nameOf, offsetOf, wordAt, writesOf } from "../../src/firmware/register-map.ts";

const register = (name, more = {}) => ({ name, description: "", bits: 8, ...more });
const block = (name, registers, count?) => ({ name, description: "", registers, count });
const map = defineRegisterMap("demo", {}, [
  block("lane", [register("gain", { signed: true }), register("taps", { count: 3 })], 3),
]);

test("every word has one address, and slices decode it", () => {
  const count = fc.option(fc.integer({ min: 1, max: 9 }), { nil: undefined });
  const shapes = fc.array(fc.tuple(count, fc.array(count, { minLength: 1, maxLength: 4 })), { maxLength: 4 });
  fc.assert(
    fc.property(shapes, (blocks) => {
      const specs = blocks.map(([instances, counts], b) =>
        block(
          `b${b}`,
          counts.map((each, r) => register(`r${r}`, { count: each })),
          instances,
        ),
      );
      const laidOut = defineRegisterMap("demo", {}, specs);
      const words = Array.from({ length: 2 ** laidOut.addressBits }, (_, offset) => [
        offset,
        wordAt(laidOut, offset),
      ]).filter(([, word]) => word);
      const expected = blocks.reduce(
        (sum, [instances = 1, counts]) => sum + instances * counts.reduce((all, each = 1) => all + each, 0),
        1,
      );
      expect(words).toHaveLength(expected);
      for (const [offset, word] of words) {
        expect(offsetOf(laidOut, `${word.block.name}.${word.register.name}`, word.instance, word.index)).toBe(
          offset,
        );
        expect(
          word.block.offset | (word.instance * word.block.stride) | word.register.offset | word.index,
        ).toBe(offset);
      }
    }),
  );
});

test("names say which instance and word", () => {
  expect(nameOf(wordAt(map, offsetOf(map, "lane.taps", 2, 1)))).toBe("lane[2].taps[1]");
});

test("the identity follows the formats and the layout, not the wording", () => {
  const identity = (formats, more) =>
    defineRegisterMap("demo", formats, [block("a", [register("b", more)])]).identity;
  expect(identity({ bits: 1 }, { description: "other" })).toBe(identity({ bits: 1 }));
  expect(
    new Set([identity({ bits: 1 }), identity({ bits: 2 }), identity({ bits: 1 }, { bits: 9 })]).size,
  ).toBe(3);
});

test("names that collide once joined, or that VHDL forbids, and registers with bit 31 are refused", () => {
  const define =
    (...blocks) =>
    () =>
      defineRegisterMap("demo", {}, blocks);
  expect(define(block("a_b", [register("c")]), block("a", [register("b_c")]))).toThrow("a_b_c twice");
  expect(define(block("a", [register("b__c")]))).toThrow("no name");
  expect(define(block("a", [register("b", { bits: 32 })]))).toThrow("32 bits");
});

test("negative values are not sign-extended, and nothing is truncated on the way", () => {
  expect(writesOf(map, "lane.gain", [-1])[0].value).toBe(0xff);
  for (const value of [128, -129, 0.5])
    expect(() => writesOf(map, "lane.gain", [value])).toThrow("does not fit");
  expect(() => writesOf(map, "lane.taps", [1, 2, 3, 4])).toThrow("no word 3");
});

test("an image drops what the hardware drops", () => {
  const image = new RegisterImage(map, [
    { offset: offsetOf(map, "lane.gain", 1), value: 0x1fe },
    { offset: 0, value: 2 },
    { offset: 1, value: 2 },
  ]);
  expect([image.value("lane.gain", 1), image.read(0), image.read(1)]).toEqual([-2, map.identity, 0]);
});
