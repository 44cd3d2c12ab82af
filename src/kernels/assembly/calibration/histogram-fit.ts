// Least squares of two Gaussians to a histogram, by Levenberg and Marquardt. Places and widths count in bins.
import { add, get, set, solve } from "../shared/doubles";

/** Each peak's pulses, mean and sigma. */
const SIZE = 6;
const MOST_STEPS = 30;
const SETTLED = 1e-6;

const GRADIENT = memory.data(8 * SIZE, 8);
const NORMAL = memory.data(8 * SIZE * SIZE, 8);
const TRIAL = memory.data(8 * SIZE, 8);

/** The sum of the squared residuals. With `linearise`, it also sets up the normal equations in `NORMAL` and `TRIAL`. */
function misfit(counts: usize, bins: i32, peaks: usize, linearise: bool): f64 {
  if (linearise) {
    memory.fill(NORMAL, 0, 8 * SIZE * SIZE);
    memory.fill(TRIAL, 0, 8 * SIZE);
  }
  let squares = 0.0;
  for (let bin = 0; bin < bins; bin++) {
    let residual = <f64>load<i32>(counts + (bin << 2));
    for (let k = 0; k < SIZE; k += 3) {
      const sigma = get(peaks, k + 2);
      // Binning widens a peak by a twelfth of the squared bin width.
      const variance = sigma * sigma + 1.0 / 12;
      const away = bin + 0.5 - get(peaks, k + 1);
      const squared = (away * away) / variance;
      const density = squared > 60 ? 0 : Math.exp(-squared / 2) / Math.sqrt(2 * Math.PI * variance);
      const expected = get(peaks, k) * density;
      residual -= expected;
      set(GRADIENT, k, density);
      set(GRADIENT, k + 1, (expected * away) / variance);
      set(GRADIENT, k + 2, (expected * sigma * (squared - 1)) / variance);
    }
    squares += residual * residual;
    for (let i = 0; linearise && i < SIZE; i++) {
      add(TRIAL, i, residual * get(GRADIENT, i));
      for (let k = 0; k <= i; k++) add(NORMAL, i * SIZE + k, get(GRADIENT, i) * get(GRADIENT, k));
    }
  }
  return squares;
}

/** Improves the six numbers of `peaks`, each within its `least` and `most`. */
export function fitGaussians(counts: usize, bins: i32, peaks: usize, least: usize, most: usize): void {
  let damping = 0.01;
  for (let step = 0; step < MOST_STEPS; step++) {
    const before = misfit(counts, bins, peaks, true);
    for (let k = 0; k < SIZE; k++) {
      // A number that presses against its limit stays out of the step.
      const pressed = get(TRIAL, k) > 0 ? get(peaks, k) >= get(most, k) : get(peaks, k) <= get(least, k);
      set(NORMAL, k * SIZE + k, pressed ? 1e100 : get(NORMAL, k * SIZE + k) * (1 + damping) + 1e-12);
    }
    solve(NORMAL, SIZE, TRIAL);
    for (let k = 0; k < SIZE; k++)
      set(TRIAL, k, max(get(least, k), min(get(most, k), get(peaks, k) + get(TRIAL, k))));
    const after = misfit(counts, bins, TRIAL, false);
    if (after < before) memory.copy(peaks, TRIAL, 8 * SIZE);
    if (abs(before - after) <= SETTLED * before) return;
    damping *= after < before ? 0.1 : 10;
  }
}
