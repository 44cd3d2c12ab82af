import { join } from "node:path";
import { expect, it } from "vitest";
import { pidforge, scratch } from "../helpers.ts";
import { toyClasses, writeClasses } from "../trees/train/toy.ts";

it.each(["float32", "fixed12.6"])(
  "a model trained to a budget synthesizes within it, on %s ports",
  async (type) => {
    const dir = scratch();
    const set = toyClasses(3000);
    for (const { columns } of [set.signal, set.background])
      for (const column of columns) column.set(column.map((value) => Math.round(64 * value) / 64));
    const { signal, background } = await writeClasses(dir, set);
    const out = join(dir, "out");
    const options = ["--out", out, "--max-sites", "1200", "--input-type", type];
    expect(
      await pidforge("bdt", "train", "--signal", signal, "--background", background, ...options),
    ).toMatchObject({ code: 0 });
    const { sites } = JSON.parse((await pidforge("synth", out, "--json")).stdout);
    expect(sites).toBeLessThanOrEqual(1200);
    expect(sites).toBeGreaterThan(700);
  },
);
