import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { channelSettings, readConfiguration } from "../../src/array/configuration.ts";
import { scratch } from "../helpers.ts";

function read(text) {
  const path = join(scratch(), "run.yaml");
  writeFileSync(path, text);
  return readConfiguration(path);
}

it("lays a channel's settings over the shared ones", async () => {
  const configuration = await read(
    "\uFEFFfilter: 8\r\nbase: 0x600000\r\nfraction: 0.35\r\nchannels:\r\n  1.10: { filter: 4, place: 0.1.2.3 }\r\n",
  );
  expect(configuration.base).toBe(0x600000);
  expect(channelSettings(configuration, "1.10")).toEqual({
    settings: { filter: 4, fraction: 0.35 },
    place: "0.1.2.3",
  });
  for (const name of ["1.1", "constructor"])
    expect(channelSettings(configuration, name).settings).toEqual({ filter: 8, fraction: 0.35 });
});

it("takes words in any letter case, and leaves channel names as they are", async () => {
  expect(await read("method: LDA\nchannels: { Det1: { polarity: Negative } }")).toEqual({
    method: "lda",
    channels: { Det1: { polarity: "negative" } },
  });
});

it("takes a file of comments for no settings", async () => {
  expect(await read("# nothing\n")).toEqual({});
});

it.each([
  [
    "method: lda\npolarty: negative\n",
    /run\.yaml, line 2: unknown setting "polarty"\. Did you mean "polarity"\?/,
  ],
  ["channels:\n  a:\n    species: 3\n", /line 3: unknown setting "species"\. It does not belong/],
  ["\n\nfilter: 100\n", /line 3: filter: .*32/],
  ["energyRange: [10, 2]\n", /line 1: energyRange: the range must rise/],
  ["channels: { a: { place: 0.4.0.0 } }\n", /SFP 0 to 3/],
  ["filter: 1\nfilter: 2\n", /line 2: .*unique/],
  ["window: [1\n", /run\.yaml, line \d/],
  ["- a\n", /the top level/],
])("names the place and the cause in %j", async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});
