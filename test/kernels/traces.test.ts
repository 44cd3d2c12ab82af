import fc from "fast-check";
import { expect, it } from "vitest";
import { Measurement } from "../../src/kernels/front-end.ts";
import { TraceSet } from "../../src/kernels/traces.ts";
import { withTables } from "../../src/kernels/workspace.ts";

import { allRows } from "../../src/pulse/rows.ts";
import { simulatedDetector, simulateTraces } from "../../src/pulse/simulate.ts";

const traces = Array.from(
  simulateTraces(simulatedDetector(4), { seed: 4, traces: 40, pileup: 0.5 }),
  ({ samples }) => samples,
);

// Few values each, so that a pass often finds what an earlier one left.
const settings = fc.record({
  polarity: fc.constant(1),
  railLow: fc.constant(0),
  railHigh: fc.constantFrom(2000, 4095),
  minLength: fc.constant(2000),
  baseline: fc.constant(100),
  filter: fc.constantFrom(7, 8, 15),
  fraction: fc.constantFrom(4, 10, 14),
  earliest: fc.constantFrom(0, 425, 480),
  latest: fc.constantFrom(600, 1999),
  before: fc.constantFrom(20, 500),
  reach: fc.constantFrom(250, 700),
  minEnergy: fc.constantFrom(1, 5e6),
  pileup: fc.record({
    from: fc.constantFrom(0, 30),
    to: fc.constantFrom(0, 450, 1999),
    step: fc.constantFrom(20, 35),
    margin: fc.constantFrom(2e4, 5e5),
    shift: fc.constant(9),
  }),
  segments: fc.constantFrom([30, 100, 400], [1, 1, 1], [100, 100, 1900]),
  longGate: fc.constant([0, 3]),
  shortGate: fc.constant([0, 1]),
  normaliser: fc.constantFrom("peak", "gate"),
  headroom: fc.constant(0),
});

it("measures as the plain front end does, whatever it remembers from other settings", () => {
  const plain = new Measurement();
  fc.assert(
    fc.property(fc.array(settings, { minLength: 60, maxLength: 60 }), (passes: any[]) =>
      withTables(() => {
        const set = TraceSet.of(traces);
        for (const frontEnd of passes) {
          const { table, facts } = set.measure(allRows(traces.length), frontEnd, Float32Array.of(1, 1, 1));
          const accepted = traces.flatMap((samples, trace) => {
            if (plain.measure(samples, frontEnd) !== "ok") return [];
            const { crossing, energy, longGate, sums, normaliser } = plain;
            const shape = Array.from(sums.subarray(0, 3), (sum) =>
              Math.fround(Math.fround(sum) * Math.fround(1 / normaliser)),
            );
            return [[trace, crossing, energy, longGate / energy, ...shape].join()];
          });
          const lines = (["trace", "crossing", "energy", "area"] as const).map(facts);
          const found = Array.from(lines[0], (_, row) =>
            [...lines.map((line) => line[row]), ...table.row(row)].join(),
          );
          expect(found).toEqual(accepted);
        }
      }),
    ),
    { numRuns: 30 },
  );
});
