import { sum } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Neighbours } from "../../src/kernels/neighbours.ts";

const place = fc.nat(30).map((thirds) => thirds / 3);
const point = fc.record({ x: place, y: place, weight: fc.nat(3) });

test("each layer's sums are those over all its pairs, ties and odd counts too", () => {
  const kernel = new Neighbours();
  fc.assert(
    fc.property(fc.array(fc.array(point, { maxLength: 40 })), place, (layers, reach) => {
      const all = layers.flat();
      const { xs, ys, weights, sums } = kernel.points(all.length);
      all.forEach(({ x, y, weight }, k) => ([xs[k], ys[k], weights[k]] = [x, y, weight]));
      let end = 0;
      for (const { length } of layers) kernel.sumNear(end, (end += length), reach);
      const isNear = (a, b) => Math.abs(a.x - b.x) <= reach && Math.abs(a.y - b.y) <= reach;
      expect([...sums.subarray(0, all.length)]).toEqual(
        layers.flatMap((layer) =>
          layer.map((own) => sum(layer, (other) => (isNear(own, other) ? other.weight : 0))),
        ),
      );
    }),
  );
});
