import { sum } from "d3-array";
import { describe, expect, it } from "vitest";
import { channelId, CONTENT_ID } from "../../src/report/content.ts";
import { unpack } from "../../src/report/packing.ts";
import { channelBlocks } from "../../src/report/pulse/channel.ts";
import { pulseReport } from "../../src/report/pulse/report.ts";
import { arrayOf, calibrationOf, firmwareFor, simulatedChannel } from "./pulse-results.ts";

const good = simulatedChannel("good", 1, { gain: 0.007 });
const refused = {
  name: "dead",
  traces: 9,
  sampled: 9,
  settings: {},
  status: "refused",
  reason: "noise",
  detail: "no pulses",
};

const reportOf = (channels, more = {}) => pulseReport({ calibration: calibrationOf(channels), ...more });
const dataIn = (html, id) =>
  JSON.parse(new RegExp(`id="${id}">(.*?)</script>`).exec(html)[1], (_, value) => unpack(value));
const verdictIn = (html) => /class="verdict (\w+)">\s*<h2>(.*?)<\/h2>/.exec(html).slice(1);
const blockOf = (channel, title) =>
  channelBlocks(dataIn(reportOf([channel]), channelId(0))).find((block) => block.title?.startsWith(title));

describe("the pulse report", () => {
  it("is the same wherever its input lay", () => {
    const [here, there] = ["/home/a/run.lmd", "../run.lmd"].map((file) =>
      reportOf([good], { files: [file] }),
    );
    expect(here).toBe(there);
    expect(here).toContain("<p>run.lmd</p>");
    expect(here).not.toContain(process.cwd());
  });

  it("lists refused channels, then those with a warning, then the rest from the worst", () => {
    const [low, best, middle, high] = [0, 1, 2, 3].map((k) => ({ ...arrayOf(good, 4)[k], name: `c${k}` }));
    const html = reportOf([best, middle, { ...high, warnings: ["few answers"] }, low, refused]);
    const { channels } = dataIn(html, CONTENT_ID).map;
    expect(channels.map(({ name, merit }) => [name, merit])).toEqual([
      ["dead", undefined],
      ["c3", 4],
      ["c0", 2],
      ["c2", 6],
      ["c1", 8],
    ]);
    expect(channels.map((_, rank) => dataIn(html, channelId(rank)).channel.name)).toEqual(
      channels.map(({ name }) => name),
    );
    expect(channels[0].cells.at(-1)).toBe("Refused (noise): no pulses");
  });

  it("calls a run good only if nothing was refused, warned of or failed", () => {
    expect(verdictIn(reportOf([good], { firmware: firmwareFor([good]) }))).toEqual([
      "good",
      "1 of 1 channel calibrated",
    ]);
    expect(verdictIn(reportOf([good, refused]))).toEqual(["warning", "1 of 2 channels calibrated"]);
    expect(verdictIn(reportOf([{ ...good, warnings: ["few answers"] }]))[0]).toBe("warning");
    expect(verdictIn(reportOf([refused]))[0]).toBe("bad");
    expect(verdictIn(reportOf([good], { firmware: firmwareFor([good], 0.01) }))).toEqual([
      "bad",
      "1 of 1 channel calibrated, but verification failed",
    ]);
  });

  it("draws fits that hold as many pulses as their histogram", () => {
    const [histogram, ...rest] = blockOf(good, "paper").layers;
    const area = ({ x, y }) => (sum(y) * (x[1] - x[0])) / (histogram.edges[1] - histogram.edges[0]);
    const fitted = sum(
      rest.filter(({ kind }) => kind === "line"),
      area,
    );
    expect(Math.abs(fitted / sum(histogram.y) - 1)).toBeLessThan(0.1);
  });

  it("draws each band's cut from its energy, in the channel's unit", () => {
    const figure = blockOf(good, "Energy against amplitude");
    const cut = figure.layers.find(({ name }) => name === "cut");
    expect(figure.y.label).toBe("Energy (MeVee)");
    expect(good.bands.length).toBeGreaterThan(2);
    good.bands.slice(1).forEach((band, at) => {
      expect(cut.x[2 * at + 2]).toBeCloseTo(band.cuts[0].cut, 4);
      expect(cut.y[2 * at + 2]).toBeCloseTo(band.from * good.energyScale, 3);
    });
  });

  it("gives each pair of species a figure with its own pulses, on either side of its own cuts", () => {
    const three = simulatedChannel("three", 3, { species: 3 }, { mix: { photon: 1, proton: 1, alpha: 1 } });
    for (const pair of [
      [0, 1],
      [0, 2],
      [1, 2],
    ]) {
      const { layers } = blockOf(three, `Energy against amplitude, species ${pair.join(" and ")}`);
      const cut = layers.find(({ name }) => name === "cut");
      const cutAt = (energy) =>
        cut.x[
          Math.max(
            0,
            cut.y.findLastIndex((start) => start <= energy),
          )
        ];
      const clouds = layers.filter(({ name }) => name.startsWith("species"));
      expect(clouds.map(({ colour }) => colour)).toEqual(pair);
      const above = clouds.map(
        ({ x, y }) => x.filter((amplitude, k) => amplitude >= cutAt(y[k])).length / x.length,
      );
      expect(above[0]).toBeLessThan(0.05);
      expect(above[1]).toBeGreaterThan(0.95);
    }
  });

  it("takes little room for each further channel", () => {
    expect((reportOf(arrayOf(good, 101)).length - reportOf(arrayOf(good, 1)).length) / 100).toBeLessThan(
      15_000,
    );
  });
});
