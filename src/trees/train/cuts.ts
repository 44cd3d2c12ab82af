import { bisectLeft, bisectRight } from "d3-array";

/** Enough values to place 255 quantiles; sorting more would cost as much as dozens of trees. */
const QUANTILE_SAMPLE = 16384;

/**
 * A float32 in (below, above]: the one with the fewest binary digits in the middle half of the gap.
 * A comparator needs no gate for a cut's trailing zeros, so round cuts make small logic.
 */
function roundCut(below: number, above: number): number {
  const from = below + (above - below) / 4;
  const to = above - (above - below) / 4;
  let step = 2 ** 128;
  while (Math.floor(to / step) * step < from) step /= 2;
  const cut = Math.fround(Math.floor(to / step) * step);
  return cut > below ? cut : above;
}

function sortedSample(values: Float32Array): Float32Array {
  const stride = Math.ceil(values.length / QUANTILE_SAMPLE);
  const sample = new Float32Array(Math.ceil(values.length / stride));
  let count = 0;
  for (let k = 0; k < values.length; k += stride) if (!Number.isNaN(values[k])) sample[count++] = values[k];
  return sample.subarray(0, count).sort();
}

/** Ascending cuts that divide the values into at most `bins` bins, each about as full as the others. */
export function binCuts(values: Float32Array, bins: number): number[] {
  const sorted = sortedSample(values);
  const distinct: number[] = [];
  for (let k = 0; k < sorted.length && distinct.length <= bins; k = bisectRight(sorted, sorted[k])) {
    distinct.push(sorted[k]);
  }
  if (distinct.length <= bins) return distinct.slice(1).map((above, k) => roundCut(distinct[k], above));

  const cuts: number[] = [];
  for (let start = 0; cuts.length < bins - 1; start = bisectLeft(sorted, cuts[cuts.length - 1])) {
    const share = Math.max(1, (sorted.length - start) / (bins - cuts.length));
    let below = sorted[start + Math.ceil(share * 0.6) - 1];
    let above = sorted[Math.min(start + Math.floor(share * 1.4), sorted.length - 1)];
    if (below === above) {
      // A frequent value gets a bin of its own.
      const edge = below > sorted[start] ? bisectLeft(sorted, below) : bisectRight(sorted, below);
      if (edge === sorted.length) break;
      [below, above] = [sorted[edge - 1], sorted[edge]];
    }
    cuts.push(roundCut(below, above));
  }
  return cuts;
}
