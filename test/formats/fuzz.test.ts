import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openTable } from "../../src/formats/table/table.ts";
import { inspect } from "../../src/jobs/inspect.ts";
import { InputError } from "../../src/support/errors.ts";
import * as make from "./files.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 100);
const LIMIT_MS = 5000;
const LIMIT_KILOBYTES = 512 * 1024;

const traces = make.pulses(6);
const pairs = [0, 2, 4].map((k) => traces.slice(k, k + 2));
const events = traces.map((samples) =>
  make.event([
    [0xadd00100, ...make.block(0, 0, 1, make.febexTrace(samples))],
    make.block(0, 0, 2, make.califaHit(samples)),
  ]),
);
const table = [
  ["channel", ...traces[0].keys(), "kind"],
  ...traces.map((samples) => [0.5, ...samples, '"a"']),
];

const SEEDS: Record<string, Buffer | string> = {
  "classic LMD": Buffer.concat([make.lmdFileHeader(512), ...make.lmdBuffers(events, 512)]),
  "101/1 LMD": make.streamLmd(events, { index: true }).swap32(),
  gzip: gzipSync(make.streamLmd(events)),
  CoMPASS: make.compassBin(traces, { bits: 0xd, header: true, code: true }),
  "headerless CoMPASS": make.compassBin(traces, { bits: 0xf, header: false, code: false }),
  "CoMPASS text": make.COMPASS_HEADER + make.compassRows(traces),
  "headerless CoMPASS text": make.compassRows(traces),
  "WaveDump 1": make.waveDump1(traces.map((samples) => make.f32(...samples))),
  "WaveDump 1 text": make.waveDump1Text(traces),
  "WaveDump 2": make.waveDump2(pairs, "numbered"),
  "WaveDump 2 text": make.waveDump2Text(pairs),
  NumPy: make.npy(">i2", [3, 2, 40], Int16Array.from(traces.flat())),
  "NumPy by columns": make.npy("<i8", [6, 40], BigInt64Array.from(traces.flat(), BigInt), true),
  table: make.lines(table),
  "small table": "title\n;a;b\n0;1,5;x\n1;2,5;y\n",
};

const WORDS = [0, 1, 2, 0xffff, 0x10000, 0xfffff, 0x1fffffe, 0x7fffffff, 0xfffffffe, 0xffffffff];
const TEXTS = ['"', "\n", "\r", ",", ";", " ", "#", "9", "-", "e", "(", "[", "0x", "1,", "\n1", "a\n"];

/** Half of the damage falls on the first bytes, where the headers are. */
const place = fc.oneof(fc.nat(130), fc.nat(4000));
const damage = fc.oneof(
  fc.record({ at: place, flip: fc.integer({ min: 1, max: 255 }) }),
  fc.record({ at: place, word: fc.constantFrom(...WORDS) }),
  fc.record({ at: place, drop: fc.oneof(fc.nat(50), fc.constant(Infinity)) }),
  fc.record({
    at: place,
    text: fc.constantFrom(...TEXTS),
    times: fc.constantFrom(1, 1, 1, 2, 9, 300, 50_000),
  }),
);

function damaged(
  bytes: Buffer,
  change: { at: number; flip?: number; word?: number; drop?: number; text?: string; times?: number },
) {
  const at = change.at % (bytes.length || 1);
  const splice = (from: number, removed: number, added: Buffer) =>
    Buffer.concat([bytes.subarray(0, from), added, bytes.subarray(from + removed)]);
  if (change.flip) return splice(at, 1, Buffer.of(bytes[at] ^ change.flip));
  if (change.word !== undefined) return splice(at & ~3, 4, make.u32(change.word));
  return splice(at, change.drop ?? 0, Buffer.from(change.text?.repeat(change.times!) ?? ""));
}

async function readColumns(file: string) {
  const opened = await openTable(file);
  const all = [...opened.columns.keys()];
  for await (const _ of opened.read({
    numbers: all.filter((i) => opened.columns[i].kind === "number"),
    texts: [0],
  }));
}

/** Reading may succeed or be refused; anything else, or taking too long, is a fault. */
async function survives(file: string, asTable: boolean, recordLength?: number) {
  const started = process.cpuUsage();
  for (const job of [() => inspect([file], { recordLength }), ...(asTable ? [() => readColumns(file)] : [])])
    await job().catch((error: unknown) => {
      if (!(error instanceof InputError) || error.message.length > 1000) throw error;
    });
  expect(process.cpuUsage(started).user / 1000).toBeLessThan(LIMIT_MS);
  expect(process.resourceUsage().maxRSS).toBeLessThan(LIMIT_KILOBYTES);
}

test.each(Object.entries(SEEDS))("damaged %s is read or refused", async (name, seed) => {
  const file = make.saved(seed);
  await (name === "small table" ? readColumns(file) : inspect([file]));
  await fc.assert(
    fc.asyncProperty(
      fc.array(damage, { minLength: 1, maxLength: 4 }),
      fc.constantFrom(undefined, 40),
      async (changes, recordLength) => {
        writeFileSync(file, changes.reduce(damaged, Buffer.from(seed)));
        await survives(file, name.includes("table"), recordLength);
      },
    ),
    { numRuns: RUNS },
  );
});

test.each([
  ["one endless line", () => "1,".repeat(3e6)],
  ["one endless cell", () => `a,b\n1,${"9".repeat(2e6)}x\n`],
  ["an endless quote", () => `a,b\n1,2\n"${"3,4\n".repeat(2e6)}`],
  ["nothing but blanks", () => " \n".repeat(3e6)],
  ["the widest table", () => make.lines(Array.from({ length: 20 }, () => Array(69_000).fill(7)))],
  ["a gzip bomb", () => Buffer.concat(Array(100).fill(gzipSync(Buffer.alloc(1 << 24))))],
])("%s is read or refused", (_, content) => survives(make.saved(content()), true));
