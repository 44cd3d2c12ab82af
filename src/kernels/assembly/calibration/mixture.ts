// Expectation maximisation of the species' Gaussian peaks in one energy band, tied to the neighbouring band's.
import { add, get, set } from "../shared/doubles";
import { loadAsFloats, sumOfFloats } from "../shared/lanes";
import { exp2 } from "../shared/powers";

const ROUNDS = 4;
/** Pulses that belong to no peak, as a share per unit of amplitude. */
const STRAY_DENSITY = 0.003;
/** Start wide: the peaks may have moved by several of their own widths. */
const FIRST_WIDENING = 0.1;

// A peak is `2 + 2 * pairs` doubles: its pulses, whether it is held, then each pair's mean and sigma.
const MOST_FIELDS = 4 * (2 + 2 * 6);
const NEIGHBOUR = memory.data(8 * MOST_FIELDS, 16);
/** Laid out alike, a vector for a double. The logarithm of a peak's height, then each pair's mean and steepness. */
const CURVES = memory.data(16 * MOST_FIELDS, 16);
/** The sum of a peak's shares, four pulses' shares, then the sums of share * deviation and share * deviation^2. */
const SUMS = memory.data(16 * MOST_FIELDS, 16);

function setCurves(peaks: usize, species: i32, pairs: i32): void {
  for (let label = 0, field = 0; label < species; label++) {
    const first = field;
    let height = Math.log2(get(peaks, first) + 1);
    // With three or more species the pairs' amplitudes repeat one another, so together they count as one.
    for (field += 2; field < first + 2 + 2 * pairs; field += 2) {
      const sigma = get(peaks, field + 1);
      height -= Math.log2(sigma * Math.sqrt(2 * Math.PI)) / pairs;
      v128.store(CURVES + 16 * field, f32x4.splat(<f32>get(peaks, field)));
      v128.store(CURVES + 16 * field, f32x4.splat(<f32>(Math.LOG2E / (2 * sigma * sigma * pairs))), 16);
    }
    v128.store(CURVES + 16 * first, f32x4.splat(<f32>height));
  }
}

function addTo(sum: usize, term: v128): void {
  v128.store(sum, f32x4.add(v128.load(sum), term));
}

/** Shares every pulse out among the peaks. Its label is the peak with more than half of it, or -1. */
function shareOut(amplitudes: usize, count: i32, species: i32, pairs: i32, labels: usize): void {
  const apart = <usize>(count << 3);
  const size = <usize>(32 + 32 * pairs);
  const end = <usize>species * size;
  memory.fill(SUMS, 0, end);
  const stray = f32x4.splat(<f32>(STRAY_DENSITY * count));
  for (let row = 0; row < count; row += 4, amplitudes += 32) {
    const present = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(count - row));
    let total = stray;
    for (let peak: usize = 0; peak < end; peak += size) {
      let exponent = v128.load(CURVES + peak);
      for (let field = peak + 32, values = amplitudes; field < peak + size; field += 32, values += apart) {
        const deviation = f32x4.sub(loadAsFloats(values), v128.load(CURVES + field));
        exponent = f32x4.sub(
          exponent,
          f32x4.mul(f32x4.mul(deviation, deviation), v128.load(CURVES + field, 16)),
        );
      }
      const density = v128.and(present, exp2(exponent));
      v128.store(SUMS + peak, density, 16);
      total = f32x4.add(total, density);
    }
    let label = i32x4.splat(-1);
    for (let peak: usize = 0, own = 0; peak < end; peak += size, own++) {
      const share = f32x4.div(v128.load(SUMS + peak, 16), total);
      label = v128.bitselect(i32x4.splat(own), label, f32x4.gt(share, f32x4.splat(0.5)));
      addTo(SUMS + peak, share);
      for (let field = peak + 32, values = amplitudes; field < peak + size; field += 32, values += apart) {
        const deviation = f32x4.sub(loadAsFloats(values), v128.load(CURVES + field));
        const weighted = f32x4.mul(share, deviation);
        addTo(SUMS + field, weighted);
        addTo(SUMS + field + 16, f32x4.mul(weighted, deviation));
      }
    }
    label = i16x8.narrow_i32x4_s(label, label);
    v128.store32_lane(labels + row, i8x16.narrow_i16x8_s(label, label), 0);
  }
}

function summed(field: i32): f64 {
  return sumOfFloats(v128.load(SUMS + 16 * field));
}

/** The neighbouring band's peak counts as `prior` pulses. */
function movePeaks(peaks: usize, species: i32, pairs: i32, prior: f64, leastSigma: f64): void {
  const size = 2 + 2 * pairs;
  let all = 1e-9;
  for (let peak = 0; peak < species * size; peak += size) {
    set(peaks, peak, summed(peak));
    all += summed(peak);
  }
  for (let mean = 2; mean < size; mean += 2) {
    let pooled = 0.0;
    for (let peak = 0; peak < species * size; peak += size) {
      const at = peak + mean;
      const pulses = get(peaks, peak);
      const away = get(peaks, at) - get(NEIGHBOUR, at);
      const step = (get(peaks, peak + 1) ? 0 : (summed(at) + pulses * away) / (pulses + prior)) - away;
      add(peaks, at, step);
      set(peaks, at + 1, max(summed(at + 1) - 2 * step * summed(at) + step * step * pulses, 0));
      pooled += get(peaks, at + 1) / all;
    }
    // A rare species borrows the width that noise gives the others at this energy.
    for (let peak = 0; peak < species * size; peak += size) {
      const variance = (get(peaks, peak + mean + 1) + prior * pooled) / (get(peaks, peak) + prior);
      set(peaks, peak + mean + 1, max(Math.sqrt(variance), leastSigma));
    }
  }
}

/** `amplitudes` has a line of `count` doubles per pair. `peaks` begin as the neighbour's. */
export function fitMixture(
  amplitudes: usize,
  count: i32,
  species: i32,
  pairs: i32,
  prior: f64,
  leastSigma: f64,
  peaks: usize,
  labels: usize,
): void {
  const size = 2 + 2 * pairs;
  memory.copy(NEIGHBOUR, peaks, (species * size) << 3);
  let known = 0.0;
  for (let label = 0; label < species; label++) known += get(peaks, label * size) + 1;
  for (let peak = 0; peak < species * size; peak += size) {
    set(peaks, peak, (count * (get(peaks, peak) + 1)) / known);
    for (let sigma = peak + 3; sigma < peak + size; sigma += 2)
      set(peaks, sigma, Math.hypot(get(peaks, sigma), FIRST_WIDENING));
  }
  for (let round = 0; round <= ROUNDS; round++) {
    setCurves(peaks, species, pairs);
    shareOut(amplitudes, count, species, pairs, labels);
    if (round < ROUNDS) movePeaks(peaks, species, pairs, prior, leastSigma);
  }
}
