import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { resize } from "../../src/fixed/index.ts";
import { sharedData } from "../helpers.ts";

test("all 5,698 reference cases of en_cl_fix", () => {
  const rows = readFileSync(sharedData("fixed-point/cases.csv"), "utf8").trim().split("\n").slice(1);
  const format = ([signed, integer, fraction]) => ({
    signed: signed === "1",
    integer: Number(integer),
    fraction: Number(fraction),
  });
  const wrong = rows.filter((row) => {
    const cells = row.split(",");
    const [rounding, overflow, raw, expected] = cells.slice(6);
    return (
      resize(BigInt(raw), format(cells), format(cells.slice(3)), rounding, overflow) !== BigInt(expected)
    );
  });
  expect(rows).toHaveLength(5698);
  expect(wrong).toEqual([]);
});
