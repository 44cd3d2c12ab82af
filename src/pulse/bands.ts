// Follows each species' peak from one energy band to the next. Noise widens the peaks at low energy, and a charged
// particle's peak moves; where a species runs out, its peak stays where it was last seen.
import { NO_CLASS, type Labels } from "../kernels/cluster.ts";
import { MAX_BANDS, speciesPairs } from "./datapath.ts";
import { median, pick, pickNumbers, quantiles, total, where } from "./statistics.ts";

/** One species' Gaussian in each pair's amplitude. */
export interface SpeciesPeak {
  readonly pulses: number;
  readonly means: readonly number[];
  readonly sigmas: readonly number[];
}

export interface BandPeaks {
  /** In ADC counts; 0 for the first band. */
  readonly from: number;
  readonly medianEnergy: number;
  readonly peaks: readonly SpeciesPeak[];
}

/** Pulses with one amplitude per pair of species. */
export interface Scored {
  readonly amplitudes: readonly Float64Array[];
  readonly energies: readonly number[];
}

const LEAST_IN_BAND = 40;
/** The neighbouring band's peak counts as this many pulses. */
const PRIOR = 8;
const ROUNDS = 4;
/** Pulses that belong to no peak, as a share per unit of amplitude. */
const STRAY_DENSITY = 0.003;
const LEAST_SIGMA = 1e-3;
const WIDE_SIGMA = 0.2;
const IQR_SIGMAS = 1.349;

/** Robust peaks of labelled pulses. */
export function labelledPeaks(
  amplitudes: readonly Float64Array[],
  labels: Labels,
  species: number,
): SpeciesPeak[] {
  return Array.from({ length: species }, (_, label) => {
    const rows = where(labels.length, (row) => labels[row] === label);
    const quartiles = amplitudes.map((values) => quantiles(pickNumbers(values, rows), [0.25, 0.5, 0.75]));
    return {
      pulses: rows.length,
      means: quartiles.map(([, middle]) => middle),
      sigmas: quartiles.map(([low, , high]) => Math.max((high - low) / IQR_SIGMAS, LEAST_SIGMA)),
    };
  });
}

/** Equal steps in log energy, joined where a band would hold too few pulses. */
function bandStarts(energies: readonly number[]): number[] {
  const [low, high] = quantiles(energies, [0.01, 0.995]);
  const starts = [0];
  let taken = 0;
  for (let band = 1; band < MAX_BANDS; band++) {
    const from = low * (high / low) ** (band / MAX_BANDS);
    let below = 0;
    for (let row = 0; row < energies.length; row++) if (energies[row] < from) below++;
    if (below - taken < LEAST_IN_BAND || energies.length - below < LEAST_IN_BAND) continue;
    starts.push(from);
    taken = below;
  }
  return starts;
}

/** Each row's probability of belonging to each peak, peak by peak. */
function responsibilities(
  amplitudes: readonly Float64Array[],
  peaks: readonly SpeciesPeak[],
): Float64Array[] {
  const count = amplitudes[0].length;
  // With three or more species the pairs' amplitudes repeat one another, so together they count as one.
  const power = 1 / amplitudes.length;
  const totals = new Float64Array(count).fill(STRAY_DENSITY * count);
  const shares = peaks.map(({ pulses, means, sigmas }) => {
    const share = new Float64Array(count);
    amplitudes.forEach((values, pair) => {
      const [mean, sigma, width] = [
        means[pair],
        sigmas[pair],
        Math.log(sigmas[pair] * Math.sqrt(2 * Math.PI)),
      ];
      for (let row = 0; row < count; row++)
        share[row] -= power * (0.5 * ((values[row] - mean) / sigma) ** 2 + width);
    });
    for (let row = 0; row < count; row++) totals[row] += share[row] = (pulses + 1) * Math.exp(share[row]);
    return share;
  });
  for (const share of shares) for (let row = 0; row < count; row++) share[row] /= totals[row];
  return shares;
}

function weightedSum(weights: Float64Array, values: Float64Array, centre: number, power: 1 | 2): number {
  let sum = 0;
  for (let row = 0; row < values.length; row++) {
    const deviation = values[row] - centre;
    sum += weights[row] * (power === 1 ? deviation : deviation * deviation);
  }
  return sum;
}

/** Expectation maximisation in one band, tied to the neighbouring band's peaks. A `held` peak does not move. */
function fitBand(
  amplitudes: readonly Float64Array[],
  neighbour: readonly SpeciesPeak[],
  held: readonly boolean[],
) {
  const known = neighbour.reduce((sum, { pulses }) => sum + pulses + 1, 0);
  // Start wide: the peaks may have moved by several of their own widths.
  let peaks = neighbour.map(({ pulses, means, sigmas }): SpeciesPeak => ({
    pulses: (amplitudes[0].length * (pulses + 1)) / known,
    means,
    sigmas: sigmas.map((sigma) => Math.hypot(sigma, 0.1)),
  }));
  for (let round = 0; round < ROUNDS; round++) {
    const shares = responsibilities(amplitudes, peaks);
    const fits = shares.map((share, label) => {
      const pulses = total(share);
      const means = neighbour[label].means.map(
        (mean, pair) =>
          mean + (held[label] ? 0 : weightedSum(share, amplitudes[pair], mean, 1) / (pulses + PRIOR)),
      );
      return {
        pulses,
        means,
        squares: means.map((mean, pair) => weightedSum(share, amplitudes[pair], mean, 2)),
      };
    });
    // A rare species borrows the width that noise gives the others at this energy.
    const all = fits.reduce((sum, { pulses }) => sum + pulses, 1e-9);
    const pooled = amplitudes.map(
      (_, pair) => fits.reduce((sum, { squares }) => sum + squares[pair], 0) / all,
    );
    peaks = fits.map(({ pulses, means, squares }) => ({
      pulses,
      means,
      sigmas: squares.map((sum, pair) =>
        Math.max(Math.sqrt((sum + PRIOR * pooled[pair]) / (pulses + PRIOR)), LEAST_SIGMA),
      ),
    }));
  }
  return { peaks, shares: responsibilities(amplitudes, peaks) };
}

/** The width of the most common species' peak, in the pairs that it must win. */
export function commonSigma(peaks: readonly SpeciesPeak[]): number {
  const common = peaks.reduce((a, b) => (b.pulses > a.pulses ? b : a));
  const pairs = speciesPairs(peaks.length);
  return Math.max(...common.sigmas.filter((_, pair) => pairs[pair].includes(peaks.indexOf(common))));
}

/** Where the common species' peak is wide, its tail would pass for a rare species and drag that one's peak away. */
function lostInNoise(peaks: readonly SpeciesPeak[]): boolean[] {
  const most = Math.max(...peaks.map(({ pulses }) => pulses));
  return peaks.map(({ pulses }) => pulses < most / 3 && commonSigma(peaks) > WIDE_SIGMA);
}

export interface Seeds {
  /** Known species of some rows. They place a peak where it has enough of them; otherwise its neighbour does. */
  readonly labels: Labels;
  readonly peaks: readonly SpeciesPeak[];
  /** Where known, the peaks to start from in the first band that lies above an energy. */
  readonly above?: { readonly energy: number; readonly peaks: readonly SpeciesPeak[] };
}

/** The peaks in each band, and every pulse's species by them; a pulse far from all peaks has none. */
export function followEnergy(
  { amplitudes, energies }: Scored,
  seeds: Seeds,
): { bands: BandPeaks[]; labels: Labels } {
  const starts = bandStarts(energies);
  const members = starts.map((): number[] => []);
  for (let row = 0; row < energies.length; row++) {
    let band = starts.length - 1;
    while (band > 0 && energies[row] < starts[band]) band--;
    members[band].push(row);
  }
  const rarest = members.map((rows) =>
    Math.min(...seeds.peaks.map((_, label) => rows.filter((row) => seeds.labels[row] === label).length)),
  );
  const first = rarest.indexOf(Math.max(...rarest));
  const firstAbove = starts.findIndex((from) => from >= (seeds.above?.energy ?? Infinity));

  const bands: BandPeaks[] = [];
  const labels = new Int8Array(energies.length).fill(NO_CLASS);
  const visit = (band: number, neighbour: readonly SpeciesPeak[]) => {
    const rows = members[band];
    const local = amplitudes.map((values) => pickNumbers(values, rows));
    const known = labelledPeaks(local, new Int8Array(pick(seeds.labels, rows)), neighbour.length);
    const held = lostInNoise(known);
    const start =
      seeds.above && band === firstAbove
        ? seeds.above.peaks
        : known.map((peak, label) => (peak.pulses >= PRIOR && !held[label] ? peak : neighbour[label]));
    const { peaks, shares } = fitBand(local, start, held);
    shares.forEach((share, label) => {
      for (let i = 0; i < rows.length; i++) if (share[i] > 0.5) labels[rows[i]] = label;
    });
    bands[band] = { from: starts[band], medianEnergy: median(pickNumbers(energies, rows)), peaks };
  };
  visit(first, seeds.peaks);
  for (let band = first + 1; band < starts.length; band++) visit(band, bands[band - 1].peaks);
  for (let band = first - 1; band >= 0; band--) visit(band, bands[band + 1].peaks);
  return { bands, labels };
}
