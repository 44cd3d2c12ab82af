import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { chooseConversion } from "../../src/formats/conversion.ts";
import type { ReadOptions } from "../../src/formats/trace.ts";
import { readTraces } from "../../src/formats/traces.ts";
import { writeOutputFolder } from "../../src/support/output.ts";
import { scratch } from "../helpers.ts";
import { compassBin, lines, npy, pulses, saved, u16 } from "./files.ts";

const TRACES = pulses(6);
const mapped = (change: (sample: number) => number) => TRACES.map((samples) => samples.map(change));

async function counts(files: string[], options: ReadOptions = {}) {
  const [samples, flags, notes, shares]: unknown[][] = [[], [], [], []];
  const observer = {
    note: (note: string) => notes.push(note),
    progress: (_: string, done: number, total: number) => shares.push(done / total),
  };
  for await (const batch of readTraces(files, { ...options, observer }))
    for (const trace of batch) {
      samples.push([...trace.samples]);
      flags.push(trace.flag);
    }
  return { samples: samples as number[][], flags, shares, notes: notes.join("\n") };
}

describe("conversion", () => {
  test("ADC counts stay as they are, with nothing said", async () => {
    const files = [saved(lines(TRACES))];
    const conversion = await chooseConversion(files);
    expect(await counts(files, { conversion })).toMatchObject({ samples: TRACES, notes: "" });
  });

  test("16 bits lose their lowest two, and that is stated", async () => {
    const files = [
      saved(
        npy(
          "<u2",
          [6, 40],
          Uint16Array.from(TRACES.flat(), (sample) => 40000 + sample),
        ),
      ),
    ];
    await expect(counts(files)).rejects.toThrow(/wider than 14 bits/);
    const { samples, notes } = await counts(files, { conversion: await chooseConversion(files) });
    expect(samples).toEqual(mapped((sample) => 10000 + (sample >> 2)));
    expect(notes).toContain("count = floor(sample / 4)");
  });

  test.each([
    ["signed counts", (sample: number) => 402 - sample, 0],
    ["volts", (sample: number) => (sample - 402) * 1.22e-4, 1],
    ["24-bit counts", (sample: number) => 8_000_000 + sample * 1000, 1],
  ])("%s fill the range with room to spare", async (_, change, lost) => {
    const raw = mapped(change);
    const files = [saved(lines(raw))];
    const conversion = await chooseConversion(files);
    const { samples, flags, notes } = await counts(files, {
      conversion: JSON.parse(JSON.stringify(conversion)),
    });
    const errors = samples
      .flat()
      .map((count, i) => raw.flat()[i] * conversion.scale + conversion.offset - count);
    expect(errors.every((error) => error >= 0 && error <= lost)).toBe(true);
    expect(new Set(samples.flat()).size).toBe(new Set(TRACES.flat()).size);
    expect(samples.flat().every((count) => count > 2000 && count < 14400)).toBe(true);
    expect(flags.filter(Boolean)).toEqual([]);
    expect(notes).toMatch(/samples are converted/);
  });

  test("later files that do not fit the stored conversion are flagged or refused, never bent", async () => {
    const conversion = { scale: 1, offset: 0 };
    const high = await counts([saved(lines(TRACES.with(1, TRACES[1].with(5, 20000).with(6, -4))))], {
      conversion,
    });
    expect([high.flags.slice(0, 3), high.samples[1].slice(5, 7)]).toEqual([
      [undefined, "clipped", undefined],
      [16383, 0],
    ]);
    expect(high.notes).toMatch(/leave the ADC's range: 1/);
    await expect(counts([saved(lines(mapped((sample) => sample / 7)))], { conversion })).rejects.toThrow(
      /not whole numbers/,
    );
    await expect(chooseConversion([saved(npy("<f4", [1, 2], Float32Array.of(1, NaN)))])).rejects.toThrow(
      /NaN/,
    );
  });
});

describe("many files", () => {
  const part = (k: number) => compassBin([TRACES[k]], { bits: 0xd, header: k === 0, code: true });

  test("a folder is read in the order of its run, without what is not traces", async () => {
    const dir = scratch();
    ["run.BIN", "run_1.BIN", "run_2.BIN", "run_10.BIN"].forEach((name, k) =>
      writeFileSync(join(dir, name), part(k)),
    );
    writeFileSync(join(dir, "settings.xml"), "<?xml version='1.0'?><a/>");
    await writeOutputFolder(dir, new Map([["our.csv", lines(TRACES)]]));
    mkdirSync(join(dir, "FILTERED"));
    writeFileSync(join(dir, "FILTERED/run.BIN"), part(0));
    const { samples, notes, shares } = await counts([dir, saved(lines(TRACES.slice(4)))]);
    expect(samples).toEqual(TRACES);
    expect(notes).toMatch(/^skipped .*settings.xml: this is XML/);
    expect(shares.at(-1)).toBe(1);
  });

  test("no traces at all is an error; one file without is a note; filtering all away is neither", async () => {
    const empty = saved(u16(0xcaed));
    await expect(counts([empty])).rejects.toThrow(/no traces: .*waveform saving was off/);
    expect((await counts([empty, saved(part(0))])).notes).toMatch(/no traces/);
    expect(await counts([saved(part(0))], { wanted: () => false })).toMatchObject({ samples: [], notes: "" });
  });

  test("what cannot be opened is named", async () => {
    await expect(counts([join(scratch(), "absent")])).rejects.toThrow(/absent: no such file/);
    await expect(counts([scratch()])).rejects.toThrow(/the folder has no files/);
    await expect(counts([saved(part(0))], { labels: "class" })).rejects.toThrow(/--labels needs a table/);
  });
});
