// The evidence for two species is a valley between two peaks. A figure of merit is none: any cut through a single
// peak gives one above 1.
import { histogram, quantiles } from "../statistics.ts";

export interface Valley {
  readonly cut: number;
  /** How far the count in the valley lies below that of the lower peak, in standard deviations. */
  readonly depth: number;
  /** The one count over the other. */
  readonly ratio: number;
}

const BINS_PER_UNIT = 24;
/** The histogram covers scores from -0.5 to 1.5. */
const MARGIN = BINS_PER_UNIT / 2;
const BINS = BINS_PER_UNIT + 2 * MARGIN;
const WIDTHS = [8, 4, 2];

/** A shallow valley needs more evidence, since many places and widths are tried. */
export const convincing = ({ depth, ratio }: Omit<Valley, "cut">): boolean =>
  (ratio <= 0.25 && depth >= 3.5) || (ratio <= 0.4 && depth >= 7);

const rank = (valley: Omit<Valley, "cut">) => valley.depth + (convincing(valley) ? 1e6 : 0);
export const deeper = (a: Valley, b: Valley): boolean => rank(a) > rank(b);

/** For each first bin: the count in `width` bins, and the fullest such count up to it and from it on. */
const [counts, fullestBefore, fullestAfter] = [0, 1, 2].map(() => new Int32Array(BINS + 1));

function countRuns(bins: Int32Array, width: number): void {
  const last = BINS - width;
  for (let bin = 0, most = 0; bin <= last; bin++) {
    let count = 0;
    for (let k = 0; k < width; k++) count += bins[bin + k];
    counts[bin] = count;
    fullestBefore[bin] = most = Math.max(most, count);
  }
  for (let bin = last, most = 0; bin >= 0; bin--) fullestAfter[bin] = most = Math.max(most, counts[bin]);
}

/** Of the runs that `countRuns` counted, the one in the deepest valley; of equal ones, the most central. */
function deepestRun(width: number): number {
  let best = (BINS - width) >> 1;
  let highest = 0;
  for (let turn = 0; turn < BINS_PER_UNIT - width; turn++) {
    const bin = ((BINS - width) >> 1) + (turn % 2 ? (turn + 1) >> 1 : 0 - (turn >> 1));
    const own = rank(valleyAt(bin, width));
    if (own > highest) best = bin;
    highest = Math.max(highest, own);
  }
  return best;
}

function valleyAt(bin: number, width: number): Omit<Valley, "cut"> {
  const peak = Math.min(fullestBefore[bin - width], fullestAfter[bin + width]);
  const floor = counts[bin];
  return { depth: (peak - floor) / Math.sqrt(Math.max(peak + floor, 1)), ratio: floor / Math.max(peak, 1) };
}

/** The deepest valley between `low` and `high`. */
export function findValley(scores: Float64Array, low = 0, high = 1): Valley {
  const step = (high - low) / BINS_PER_UNIT;
  const bins = histogram(scores, low - MARGIN * step, high + MARGIN * step, BINS);
  let best: Valley = { cut: (low + high) / 2, depth: 0, ratio: 1 };
  for (const width of WIDTHS) {
    countRuns(bins, width);
    const bin = deepestRun(width);
    const { depth, ratio } = valleyAt(bin, width);
    const valley = { cut: low + (bin + width / 2 - MARGIN) * step, depth, ratio };
    if (deeper(valley, best)) best = valley;
  }
  return best;
}

/** The same for values on any scale. */
export function findValleyInRange(values: Float64Array): Valley {
  const [low, high] = quantiles(values, [0.015, 0.985]);
  return findValley(values, low, high);
}
