import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { splitByEnergy } from "../../src/shower/cascade.ts";
import { fitEnergy } from "../../src/shower/energy-fit.ts";
import { energyOf } from "../../src/shower/energy.ts";
import { geometryOf, SDHCAL } from "../../src/shower/geometry.ts";
import { showerMeter } from "../../src/shower/measure.ts";
import { STANDARD_SELECTIONS } from "../../src/shower/standard.ts";
import { portColumns, portType } from "../../src/shower/variables.ts";
import { type Hit, hitsOf, line, range, toyEvents } from "./toy.ts";

const meter = showerMeter(SDHCAL);
const measure = (hits: Hit[]) => meter(hitsOf(hits));
const mean = (list, term) => list.reduce((sum, item) => sum + term(item), 0) / list.length;
const block = (layer: number, hits: number, i = 40): Hit[] =>
  range(0, hits).map((k) => [layer, i, 40 + k, 1]);

/** The manual's definitions, hit by hit. */
function plainVariables(listed: Hit[], { layers, pitch, interactingRms }) {
  const hits = [...new Map(listed.map((hit) => [hit.slice(0, 3).join(), hit])).values()];
  const inLayer = (z) => hits.filter(([layer]) => layer === z);
  const fired = range(0, layers).filter((z) => inLayer(z).length > 0);
  const begin =
    fired.find((z) => inLayer(z).length >= 4 && [1, 2, 3].every((k) => inLayer(z + k).length > 4)) ?? layers;
  const centre = (z, axis) => mean(inLayer(z), (hit) => hit[axis]);
  const rms = (z, axis) => pitch * Math.sqrt(mean(inLayer(z), (hit) => (hit[axis] - centre(z, axis)) ** 2));
  const first = fired.slice(0, 10);
  const middle = mean(first, (z) => z);
  const slope = (axis) =>
    mean(first, (z) => (z - middle) * centre(z, axis)) / (mean(first, (z) => (z - middle) ** 2) || 1);
  const off = (hit, axis) =>
    hit[axis] - mean(first, (z) => centre(z, axis)) - slope(axis) * (hit[0] - middle);
  const radius = (some) => pitch * Math.sqrt(mean(some, (hit) => off(hit, 1) ** 2 + off(hit, 2) ** 2));
  const after = fired.filter((z) => z >= begin);
  const widest = Math.max(...after.map((z) => radius(inLayer(z))));
  return {
    hits: hits.length,
    layers: fired.length,
    begin,
    interacting_ratio: mean(fired, (z) => +(rms(z, 1) > interactingRms && rms(z, 2) > interactingRms)),
    density: mean(
      hits,
      ([z, i, j]) => inLayer(z).filter((h) => Math.abs(h[1] - i) <= 1 && Math.abs(h[2] - j) <= 1).length,
    ),
    radius: radius(hits),
    length: (after.find((z) => radius(inLayer(z)) > widest - 1e-9) ?? begin) - begin,
  };
}

describe("shower variables", () => {
  it("follow their definitions in a small calorimeter, with repeated pads and at its edges", () => {
    const geometry = geometryOf({ layers: 13, pads: 6, pitch: 30 });
    const small = showerMeter(geometry);
    const hit = fc.tuple(fc.nat(12), fc.nat(5), fc.nat(5), fc.integer({ min: 1, max: 3 }));
    const property = fc.property(fc.array(hit, { minLength: 1, maxLength: 120, size: "max" }), (hits) => {
      const shower = small(hitsOf(hits));
      for (const [name, value] of Object.entries(plainVariables(hits, geometry)))
        expect(shower[name], name).toBeCloseTo(value, 6);
      expect(
        Object.values(shower)
          .flat()
          .every((value) => value >= 0 && value < Infinity),
      ).toBe(true);
    });
    fc.assert(property, { seed: 4, numRuns: 150 });
  });

  it("do not depend on the order of the hits, nor on earlier events", () => {
    const next = toyEvents("pion");
    for (let k = 0; k < 60; k++) {
      const hits = next(40);
      expect(measure(hits.toReversed())).toEqual(showerMeter(SDHCAL)(hitsOf(hits)));
    }
  });

  it("include the further ones, with a repeated pad at its highest threshold", () => {
    const shower = measure([
      [2, 10, 10, 3],
      [2, 10, 10, 1],
      [2, 10, 11, 2],
      [6, 10, 10, 1],
      [18, 10, 17, 1],
    ]);
    expect(shower).toMatchObject({
      thresholds: [2, 1, 1],
      second_share: 0.25,
      third_share: 0.25,
      entry_hits: 2,
      depth: 7,
      depth_rms: Math.sqrt(43),
      start_hits: 2,
      halo_hits: 1,
      front_share: 0.75,
      peak_share: 0.5,
      core_width: 2.5 * 10.408,
      core_share: 0.75,
      cluster_size: 4 / 3,
      sparse_share: 1,
      track_share: 0,
    });
  });

  it("take the interacting-layer rule as a setting", () => {
    const ratio = (settings) => showerMeter(geometryOf(settings))(hitsOf(block(0, 5))).interacting_ratio;
    const summed = { interactingRule: "summed", interactingRms: 10 };
    expect([{ interactingRms: 10 }, summed, { ...summed, interactingHits: 6 }].map(ratio)).toEqual([0, 1, 0]);
  });

  it("are rounded down onto their ports, and saturate there", () => {
    expect(portType("radius", SDHCAL)).toBe("ufixed12.2");
    expect([...portColumns([{ radius: 1.49 }, { radius: 5000 }], ["radius"], SDHCAL)[0]]).toEqual([
      1.25, 1023.75,
    ]);
  });
});

describe("tracks", () => {
  it.each([
    ["seven aligned hits", line(range(3, 10), 20, 30), 1],
    ["six", line(range(3, 9), 20, 30), 0],
    ["seven with single gaps", line([0, 2, 4, 6, 8, 10, 12], 20, 30), 1],
    ["eight with a double gap", line([0, 1, 2, 3, 6, 7, 8, 9], 20, 30), 0],
    ["a long line with a double gap", line([...range(0, 20), ...range(22, 48)], 20, 30), 1],
    ["two that overlap in x", [...line(range(0, 20), 20, 30), ...line(range(0, 20), 20, 60)], 2],
    ["hits aligned in x alone", range(0, 12).map((z): Hit => [z, 20, (z * z * 37) % 96, 1]), 0],
    ["a column of dense clusters", range(0, 20).flatMap((z) => block(z, 5)), 0],
  ])("%s", (_, hits, tracks) => expect(measure(hits).track_multiplicity).toBe(tracks));

  it("are found in any direction", () => {
    const slope = fc.integer({ min: -400, max: 400 }).map((value) => value / 100);
    const property = fc.property(slope, slope, fc.nat(38), (slopeI, slopeJ, first) => {
      const hits = line(range(first, first + 10), 48 - slopeI * first, 48 - slopeJ * first, slopeI, slopeJ);
      expect(measure(hits)).toMatchObject({ track_multiplicity: 1, track_share: 1 });
    });
    fc.assert(property, { seed: 5, numRuns: 300 });
  });

  it("are counted in an event that is all noise", () => {
    const noise = range(0, 48 * 256).map((k): Hit => [k >> 8, 6 * (k & 15), 6 * ((k >> 4) & 15), 1]);
    expect(measure(noise)).toMatchObject({ hits: 48 * 256, sparse_share: 1 });
  });
});

describe("the energy formula", () => {
  const showers = range(0, 60).map((k) => {
    const thresholds = [100 + 13 * k, 20 + ((k * k) % 97), (k * 7) % 41];
    return { thresholds, hits: thresholds[0] + thresholds[1] + thresholds[2] };
  });
  const weights = [
    [0.04, 4e-5, -7e-9],
    [0.08, -6e-5, -5e-8],
    [0.13, 5e-5, 1e-8],
  ];
  const truth = ({ thresholds, hits }) =>
    3 *
    mean(
      [0, 1, 2],
      (k) => thresholds[k] * (weights[k][0] + weights[k][1] * hits + weights[k][2] * hits ** 2),
    );

  it("recovers its nine numbers", () => {
    const formula = fitEnergy(showers.map((shower) => ({ shower, energy: truth(shower) })));
    formula.weights.flat().forEach((value, k) => expect(value / weights.flat()[k]).toBeCloseTo(1, 5));
    expect(energyOf(formula, showers[7])).toBeCloseTo(truth(showers[7]), 8);
  });

  it("stays linear for a single beam energy, and is absent without any", () => {
    const formula = fitEnergy(showers.map((shower) => ({ shower, energy: 30 })));
    expect(formula.weights.flatMap((terms) => terms.slice(1))).toEqual([0, 0, 0, 0, 0, 0]);
    expect(fitEnergy(showers.map((shower) => ({ shower, energy: NaN })))).toBeUndefined();
  });
});

it("splits within each energy, though the energies cycle", () => {
  const events = range(0, 8).map((shower) => ({ shower, energy: shower % 2 ? 20 : 10 }));
  const { training, test } = splitByEnergy({ pion: events, muon: [], electron: [] });
  expect([training, test].map(({ pion }) => pion.map(({ shower }) => shower))).toEqual([
    [0, 4, 1, 5],
    [2, 6, 3, 7],
  ]);
});

it("applies the standard cuts", () => {
  const pion = { begin: 5, layers: 20, hits_per_layer: 9, interacting_ratio: 0.3, entry_hits: 5 };
  const changes = [
    {},
    { begin: 4 },
    { begin: 4, layers: 31 },
    { begin: 48 },
    { hits_per_layer: 2.2 },
    { interacting_ratio: 0.2 },
    { entry_hits: 3 },
  ];
  const kept = (name) => changes.map((change) => +STANDARD_SELECTIONS[name]({ ...pion, ...change }, SDHCAL));
  expect(kept("late-start")).toEqual([1, 0, 0, 0, 0, 1, 1]);
  expect(kept("four-cuts")).toEqual([1, 0, 1, 0, 0, 0, 0]);
});
