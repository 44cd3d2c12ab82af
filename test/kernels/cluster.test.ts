import fc from "fast-check";
import { expect, it } from "vitest";
import { ClassMoments, ShapeTable, withTables } from "../../src/kernels/cluster.ts";

const value = fc.integer({ min: -2000, max: 2000 }).map((n) => n / 256);
const tables = fc.integer({ min: 1, max: 19 }).chain((columns) =>
  fc.array(fc.array(value, { minLength: columns, maxLength: columns }), {
    minLength: 4,
    maxLength: 300,
    size: "max",
  }),
);
const sum = (values) => values.reduce((a, b) => a + b, 0);
const close = (actual, expected, digits) =>
  expected.forEach((number, i) => expect(actual[i]).toBeCloseTo(number, digits));

function tableOf(rows) {
  const table = new ShapeTable(rows.length, rows[0].length);
  for (const row of rows) table.push(row);
  return table;
}

it("does a round of eq. 3 and eq. 2, and eq. 7", () => {
  fc.assert(
    fc.property(tables, fc.constantFrom(1.2, 2), (rows, m) =>
      withTables(() => {
        const centres = [0, 1, 2].map((j) => rows[j].map((x) => x + 1 / 512 + j / 4));
        const u = rows.map((row) => {
          const d = centres.map((centre) => Math.hypot(...row.map((x, k) => x - centre[k])));
          return d.map((own) => 1 / sum(d.map((other) => (own / other) ** (2 / (m - 1)))));
        });
        const table = tableOf(rows);
        const memberships = new Float64Array(3 * rows.length);
        const next = table.fuzzyRound(memberships, m, centres);
        close(memberships, u.flat(), 4);
        const weights = u.map(([first]) => first);
        const weighted = (power, term) =>
          rows[0].map(
            (_, k) =>
              sum(rows.map((row, i) => weights[i] ** power * term(row[k], k))) /
              sum(weights.map((w) => w ** power)),
          );
        close(
          next.centres[0],
          weighted(m, (x) => x),
          3,
        );
        close(
          table.variances(centres[0], Float64Array.from(weights)),
          weighted(1, (x, k) => (x - centres[0][k]) ** 2),
          3,
        );
      }),
    ),
    { numRuns: 25 },
  );
});

it("keeps a class's moments right as rows move in and out", () => {
  fc.assert(
    fc.property(tables, (rows) =>
      withTables(() => {
        const moments = new ClassMoments(tableOf(rows), 2);
        moments.assign(Int8Array.from(rows, (_, i) => (i % 3) - 1));
        moments.assign(Int8Array.from(rows, (_, i) => i % 2));
        const odd = rows.filter((_, i) => i % 2);
        const mean = rows[0].map((_, k) => sum(odd.map((row) => row[k])) / odd.length);
        const covariance = mean.map((a, i) =>
          mean.map((b, k) => sum(odd.map((row) => (row[i] - a) * (row[k] - b))) / odd.length),
        );
        expect(moments.of(1).count).toBe(odd.length);
        close(moments.of(1).mean, mean, 9);
        close(moments.of(1).covariance.flat(), covariance.flat(), 9);
      }),
    ),
    { numRuns: 25 },
  );
});
