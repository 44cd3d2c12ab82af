import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { constants, gunzipSync, gzipSync } from "node:zlib";
import { randomLcg } from "d3-random";
import { expect, test } from "vitest";
import { ByteSource } from "../../src/formats/source.ts";
import { scratch } from "../helpers.ts";

function sourceOf(packed, observer?) {
  const file = join(scratch(), "run.gz");
  writeFileSync(file, packed);
  return new ByteSource(file, observer);
}

const random = randomLcg(0.3);
const packed = gzipSync(
  new Uint8Array(7_000_000).map(() => 16 * random()),
  { level: 1 },
);

test.each([1, 0.999999, 0.6, 0.25, 0.001])("%d of a file gives all that zlib finds in it", async (share) => {
  const part = packed.subarray(0, Math.floor(share * packed.length));
  const [notes, pieces] = [[], []];
  const source = sourceOf(part, { note: (note) => notes.push(note) });
  for (; await source.fill(1); source.skip(source.bytes.length)) pieces.push(Buffer.from(source.bytes));
  await source.close();
  expect(Buffer.concat(pieces).equals(gunzipSync(part, { finishFlush: constants.Z_SYNC_FLUSH }))).toBe(true);
  expect(notes.length).toBe(share < 1 ? 1 : 0);
});

test("a file that packs a thousandfold is not unpacked ahead of its reader", async () => {
  const source = sourceOf(Buffer.concat(Array(60).fill(gzipSync(Buffer.alloc(16 << 20)))));
  const before = process.memoryUsage().arrayBuffers;
  await source.fill(1);
  await setTimeout(500);
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(16 << 20);
  await source.close();
});
