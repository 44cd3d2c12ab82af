import { linkSync, lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CsvLines, writeCsv } from "../../src/formats/csv-writer.ts";
import { scratch } from "../helpers.ts";

const anyFile = { replaces: () => true };

test("numbers read back exactly", async () => {
  const file = join(scratch(), "out.csv");
  const values = Float64Array.from(fc.sample(fc.double(), 5000), (value) => value + 0);
  await writeCsv(file, ["row", "x"], (csv) => csv.columns([[...values.keys()], values]), anyFile);
  const lines = readFileSync(file, "utf8").trimEnd().split("\n").slice(1);
  expect(Float64Array.from(lines, (line) => Number(line.split(",")[1]))).toEqual(values);
});

test("a number is written as the engine prints it", () => {
  const decimals = fc
    .tuple(fc.maxSafeInteger(), fc.nat(17))
    .map(([digits, places]) => Number(`${digits % 1e13}e-${places}`));
  fc.assert(
    fc.property(
      fc.array(
        fc.oneof(
          decimals,
          fc.integer().map((k) => k / 1000),
          fc.double(),
        ),
        { minLength: 1 },
      ),
      (values) => {
        expect(Buffer.from(new CsvLines().addLine(values).take()).toString()).toBe(`${values.join()}\n`);
      },
    ),
    { numRuns: 1000 },
  );
});

test("text is quoted, and never becomes a formula", async () => {
  const file = join(scratch(), "out.csv");
  await writeCsv(
    file,
    ["a,b", "=1+1"],
    (csv) => csv.row(['say "x"', "@cmd", "-1", "-A1", "a\nb", undefined, -2]),
    anyFile,
  );
  expect(readFileSync(file, "utf8")).toBe(`"a,b",'=1+1\n"say ""x""",'@cmd,-1,'-A1,"a\nb",,-2\n`);
});

test("a job that fails leaves the earlier file, and nothing else", async () => {
  const dir = scratch();
  writeFileSync(join(dir, "out.csv"), "earlier");
  const job = writeCsv(
    join(dir, "out.csv"),
    ["x"],
    (csv) => {
      csv.row(["y".repeat(1 << 16)]);
      throw new Error("bad row");
    },
    anyFile,
  );
  await expect(job).rejects.toThrow("bad row");
  expect(readdirSync(dir)).toEqual(["out.csv"]);
  expect(readFileSync(join(dir, "out.csv"), "utf8")).toBe("earlier");
});

test("an input is not overwritten under any of its names; another link is written through", async () => {
  const dir = scratch();
  const [input, soft, hard] = ["in.csv", "soft.csv", "hard.csv"].map((name) => join(dir, name));
  writeFileSync(input, "data");
  symlinkSync(input, soft);
  linkSync(input, hard);
  for (const name of [input, soft, hard])
    await expect(writeCsv(name, ["x"], () => {}, { ...anyFile, inputs: [input] })).rejects.toThrow(
      /is an input/,
    );
  await expect(writeCsv(dir, ["x"], () => {}, anyFile)).rejects.toThrow(/directory/);
  await writeCsv(soft, ["x"], () => {}, anyFile);
  expect([lstatSync(soft).isSymbolicLink(), readFileSync(input, "utf8")]).toEqual([true, "x\n"]);
});

test("fixed-point numbers are written as the engine writes them, whatever their places", () => {
  const fixed = fc
    .tuple(fc.integer({ min: -(2 ** 21), max: 2 ** 21 }), fc.nat(24))
    .map(([raw, bits]) => raw / 2 ** bits);
  fc.assert(
    fc.property(fc.array(fixed, { minLength: 50 }), (values) => {
      expect(Buffer.from(new CsvLines().addLine(values).take()).toString()).toBe(`${values.join()}\n`);
    }),
  );
});
