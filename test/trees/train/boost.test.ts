import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isLeaf, splitsOf } from "../../../src/trees/ensemble.ts";
import { leafFor, scoresFor } from "../../../src/trees/evaluate.ts";
import { tmvaXml } from "../../../src/trees/export-tmva.ts";
import { parseModel } from "../../../src/trees/import/model.ts";
import { boostTrees } from "../../../src/trees/train/boost.ts";
import { binCuts } from "../../../src/trees/train/cuts.ts";
import { ensembleOf, rankingOf } from "../../../src/trees/train/model.ts";
import { toyClasses } from "./toy.ts";

const sum = (list, term) => list.reduce((total, item) => total + term(item), 0);
const oneInput = (signal: number[], background: number[]) => ({
  inputs: ["x"],
  signal: { columns: [Float64Array.from(signal)] },
  background: { columns: [Float64Array.from(background)] },
});

/** Events one by one, each class weighing half of their number. */
function rowsOf(set) {
  const classes = [set.signal, set.background];
  const count = sum(classes, ({ columns }) => columns[0].length);
  return classes.flatMap(({ columns, weights = columns[0].map(() => 1) }, k) =>
    Array.from(columns[0], (_, event) => ({
      x: columns.map((column) => Math.fround(column[event])),
      y: k === 0 ? 1 : -1,
      w: (weights[event] * count) / 2 / sum(weights, (weight) => weight),
      logit: 0,
    })),
  );
}

function weighted(set, weightOf) {
  const weigh = (events) => ({ ...events, weights: events.columns[0].map((_, event) => weightOf(event)) });
  return { ...set, signal: weigh(set.signal), background: weigh(set.background) };
}

const shapes = fc.record({
  events: fc.integer({ min: 40, max: 120 }),
  inputs: fc.integer({ min: 1, max: 19 }),
  depth: fc.integer({ min: 1, max: 4 }),
  seed: fc.nat(1e6),
});

describe("gradient boosting", () => {
  const slopes = (rows) => {
    const miss = (row) => 1 / (1 + Math.exp(row.y * row.logit));
    return [
      sum(rows, (row) => row.y * row.w * miss(row)),
      sum(rows, (row) => row.w * miss(row) * (1 - miss(row))),
    ];
  };
  const scoreOf = (rows) => slopes(rows)[0] ** 2 / (slopes(rows)[1] + 1);

  /** By trying every cut, with missing values on either side. */
  function bestGain(rows) {
    let best = 0;
    for (const input of rows[0].x.keys())
      for (const cut of new Set<number>(rows.map(({ x }) => x[input])))
        for (const missingHigh of [false, true]) {
          const isHigh = ({ x }) => (Number.isNaN(x[input]) ? missingHigh : x[input] >= cut);
          const sides = [rows.filter(isHigh), rows.filter((row) => !isHigh(row))];
          if (sides.every((side) => slopes(side)[1] >= 0.2501))
            best = Math.max(best, sum(sides, scoreOf) - scoreOf(rows));
        }
    return best;
  }

  function checkNode(node, rows, depthLeft) {
    if (isLeaf(node)) {
      expect(2 * node.value).toBeCloseTo((0.4 * slopes(rows)[0]) / (slopes(rows)[1] + 1), 4);
      if (depthLeft > 0) expect(bestGain(rows)).toBeLessThan(1e-3);
      return;
    }
    const probe = { ...node, low: { value: 0 }, high: { value: 1 } };
    const sides = [0, 1].map((side) => rows.filter(({ x }) => leafFor(probe, x) === side));
    expect(sum(sides, scoreOf) - scoreOf(rows)).toBeGreaterThan(bestGain(rows) - 1e-3);
    checkNode(node.low, sides[0], depthLeft - 1);
    checkNode(node.high, sides[1], depthLeft - 1);
  }

  it("takes the best split and the Newton step at every node, with weights and missing values", () => {
    const property = fc.property(shapes, ({ events, inputs, depth, seed }) => {
      const set = weighted(toyClasses(events, inputs, seed), (event) => 1 + (event % 3));
      for (const [k, { columns }] of [set.signal, set.background].entries())
        for (const [input, column] of columns.entries())
          column.forEach(
            (value, event) => (column[event] = (event + input) % (5 + 6 * k) ? Math.round(2 * value) : NaN),
          );
      const rows = rowsOf(set);
      for (const { root } of boostTrees(set, { trees: 3, depth, learningRate: 0.4 }).trees) {
        checkNode(root, rows, depth);
        for (const row of rows) row.logit += 2 * leafFor(root, row.x);
      }
    });
    fc.assert(property, { seed: 6, numRuns: 12 });
  });

  it("tells missing values from all numbers", () => {
    const model = ensembleOf(boostTrees(oneInput(Array(20).fill(NaN), Array(20).fill(3))));
    expect([NaN, -1e30, 3, 1e30].map((x) => Math.sign(scoresFor(model, [x])[0]))).toEqual([1, -1, -1, -1]);
  });

  it("ranks the input that separates first", () => {
    const set = toyClasses(500, 3);
    set.signal.columns[2] = set.signal.columns[2].map((value) => value + 4);
    const ranking = rankingOf(boostTrees(set, { trees: 10 }));
    expect(ranking[0].name).toBe("x2");
    expect(sum(ranking, ({ importance }) => importance)).toBeCloseTo(1, 12);
  });
});

describe("bins", () => {
  it("have ascending float32 cuts, none empty, and part all values if they are few", () => {
    const value = fc.oneof(fc.float({ noDefaultInfinity: true }), fc.integer({ min: 0, max: 3 }));
    const property = fc.property(
      fc.array(value, { maxLength: 80, size: "max" }),
      fc.integer({ min: 2, max: 40 }),
      (values, bins) => {
        const cuts = binCuts(Float32Array.from(values), bins);
        const present = values.filter((each) => !Number.isNaN(each));
        const used = new Set(present.map((each) => cuts.filter((cut) => each >= cut).length));
        expect(cuts.map(Math.fround).toSorted((a, b) => a - b)).toEqual(cuts);
        expect(cuts.length).toBeLessThan(bins);
        if (present.length > 0) expect(used.size).toBe(cuts.length + 1);
        if (new Set(present).size <= bins) expect(used.size).toBe(new Set(present).size);
      },
    );
    fc.assert(property, { seed: 2, numRuns: 400 });
  });
});

describe("AdaBoost", () => {
  const weightOf = (rows, y) => sum(rows, (row) => (row.y === y ? row.w : 0));
  const total = (rows) => sum(rows, (row) => row.w);
  const impurity = (rows) => (Math.max(0, weightOf(rows, 1)) * Math.max(0, weightOf(rows, -1))) / total(rows);

  /** TMVA's steps, written plainly. */
  function plainTree(rows, depthLeft, least) {
    const fits = (some, share) => Math.min(some.length, total(some)) >= share * least;
    let best;
    for (const input of depthLeft > 0 && fits(rows, 2) ? rows[0].x.keys() : []) {
      const values = rows.map(({ x }) => x[input]);
      const [low, high] = [Math.min(...values), Math.max(...values)];
      const [width, bins] = values.every(Number.isInteger) ? [1, high - low + 1] : [(high - low) / 21, 21];
      for (let bin = 1; bin < bins; bin++) {
        const cut = Math.fround(low + bin * width);
        const sides = [rows.filter(({ x }) => x[input] < cut), rows.filter(({ x }) => x[input] >= cut)];
        const gain = (impurity(rows) - sum(sides, impurity)) / total(rows);
        if (sides.every((side) => fits(side, 1)) && gain > (best?.gain ?? 0) + 1e-13)
          best = { input, cut, sides, gain };
      }
    }
    if (!best) return { value: weightOf(rows, 1) > weightOf(rows, -1) ? 1 : -1 };
    const [low, high] = best.sides.map((side) => plainTree(side, depthLeft - 1, least));
    return { input: best.input, cuts: [best.cut], low, high };
  }

  it("votes as a plain implementation does, with whole-number inputs and negative weights", () => {
    const property = fc.property(shapes, ({ events, inputs, depth, seed }) => {
      const set = weighted(toyClasses(2 * events, inputs, seed), (event) =>
        event % 40 ? 1.5 + Math.sin(event) : -0.01,
      );
      for (const { columns } of [set.signal, set.background])
        columns[0] = columns[0].map((value) => Math.round(4 * value));
      const rows = rowsOf(set);
      const { trees } = boostTrees(set, { boost: "adaboost", trees: 4, depth });
      expect(trees).toHaveLength(4);
      for (const { root, weight } of trees) {
        const plain = plainTree(rows, depth, 0.05 * rows.length);
        expect(rows.map(({ x }) => leafFor(root, x))).toEqual(rows.map(({ x }) => leafFor(plain, x)));
        const wrong = rows.filter(({ x, y }) => leafFor(plain, x) !== y);
        const vote = 0.5 * Math.log(rows.length / total(wrong) - 1);
        expect(weight).toBeCloseTo(vote, 6);
        for (const row of wrong) row.w *= Math.exp(Math.sign(row.w) * vote);
        const scale = rows.length / total(rows);
        for (const row of rows) row.w *= scale;
      }
    });
    fc.assert(property, { seed: 3, numRuns: 10 });
  });

  it("stops with finite scores at a perfect tree", () => {
    const model = boostTrees(oneInput([5.5, 6.5, 7.5], [0.5, 1.5, 2.5]), { boost: "adaboost" });
    expect(model.trees).toHaveLength(1);
    expect([1, 7].map((x) => scoresFor(ensembleOf(model), [x])[0])).toEqual([-1, 1]);
  });
});

describe.each(["gradient", "adaboost"] as const)("a model by %s", (boost) => {
  it("is the same without events of weight 0", () => {
    const set = toyClasses(200);
    const head = ({ columns }) => ({ columns: columns.map((column) => column.slice(0, 150)) });
    const shorter = { ...set, signal: head(set.signal), background: head(set.background) };
    const options = { boost, trees: 8 };
    expect(
      boostTrees(
        weighted(set, (event) => +(event < 150)),
        options,
      ),
    ).toEqual(boostTrees(shorter, options));
  });

  it("comes back from its TMVA file with the same names and scores, also on its cuts", () => {
    const set = { ...toyClasses(300, 3), inputs: ['a<b & "c"', "true", "pt/GeV"] };
    const model = boostTrees(set, { boost, trees: 20 });
    const [ours, read] = [ensembleOf(model), parseModel(Buffer.from(tmvaXml(model)), "model.xml", {})];
    expect(read.inputs).toEqual(set.inputs);
    const rows = rowsOf(set);
    model.trees
      .flatMap(({ root }) => splitsOf(root))
      .forEach(({ input, cuts }, k) => (rows[k].x[input] = cuts[0]));
    for (const { x } of rows) expect(scoresFor(read, x)[0]).toBeCloseTo(scoresFor(ours, x)[0], 12);
  });

  it("is refused for one class, or for classes that are alike", () => {
    expect(() => boostTrees(oneInput([1, 2], []), { boost })).toThrow(/background.*needs both classes/);
    expect(() => boostTrees(oneInput([1, 2, 1, 2], [1, 2, 1, 2]), { boost })).toThrow(/no cut separates/);
  });
});
