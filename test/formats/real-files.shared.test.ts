import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { pidforge, sharedData } from "../helpers.ts";

const expected = (folder: string) =>
  Object.entries<Record<string, number>>(
    JSON.parse(readFileSync(sharedData(folder, "expected.json"), "utf8")),
  );

async function inspected(...path: string[]) {
  const { code, stdout } = await pidforge("inspect", sharedData(...path), "--json");
  expect(code).toBe(0);
  return JSON.parse(stdout);
}

test.each(expected("waveforms"))("%s", async (file, { traces, sampleSum }) => {
  expect(await inspected("waveforms", file)).toMatchObject({
    traces,
    sampleSum: expect.closeTo(sampleSum, 3),
  });
});

const PAYLOAD_BYTES = [383840, 75088, 1996, 0];
test.each(
  expected("lmd").map(([file, counts], i) => [file, { ...counts, payloadBytes: PAYLOAD_BYTES[i] }] as const),
)("%s", async (file, counts) => {
  expect(await inspected("lmd", file)).toMatchObject({ ...counts, traces: 0, badBlocks: 0 });
});

test.each([
  ["febex.lmd.gz", 3, 6000, 9638134904],
  ["califa.lmd", 2, 300, 1901352201],
])("%s", async (file, channels, traces, sampleSum) => {
  expect(await inspected("csi", file)).toMatchObject({
    channels: { length: channels },
    traces,
    sampleSum,
    notes: [],
  });
});

test("channels are told apart", async () => {
  const sums = async (file: string) =>
    (await inspected("waveforms", file)).perChannel.map((each: { sampleSum: number }) =>
      Math.round(each.sampleSum),
    );
  expect(await sums("compass-bin")).toEqual([149661357, 156831811]);
  expect(await sums("wavedump2")).toEqual([15043, -30213, 9018]);
  expect(await sums("lh5")).toHaveLength(17);
});

test("a cut-off record is reported", async () => {
  expect((await inspected("waveforms/wavedump1-sipm-truncated/wave0.dat")).notes).toEqual([
    expect.stringContaining("812 bytes"),
  ]);
});
