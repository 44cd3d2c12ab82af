// One channel, from raw traces to weights and cuts, or to the reason why it gets none.
import { withTables, type Labels } from "../kernels/cluster.ts";
import { energyUnit, type FrontEnd, type Status } from "../kernels/front-end.ts";
import { followEnergy, type BandPeaks, type Seeds } from "./bands.ts";
import type { CalibratedChannel, RefusedChannel } from "./calibration.ts";
import { assess, type Assessment } from "./compare.ts";
import { cutBand } from "./cuts.ts";
import { METHODS, speciesPairs, toDatapath, type Method } from "./datapath.ts";
import { driftReference } from "./drift.ts";
import { amplitudesOf } from "./fisher.ts";
import { fitGates } from "./methods/gates.ts";
import { fitLda } from "./methods/lda.ts";
import type { Fit, Task } from "./methods/method.ts";
import { clusterShapes, fitDistance, fitWeights } from "./methods/paper.ts";
import { plotData } from "./plots.ts";
import { energyRange } from "./range.ts";
import { referenceAnswer } from "./reference.ts";
import { Refusal, requirePulses } from "./refusal.ts";
import { surveyChannel } from "./survey.ts";
import type { Settings } from "./settings.ts";
import { extractShapes, normaliserLength, rowLabels, type Shapes } from "./shapes.ts";
import { dot, quantiles, rounded } from "./statistics.ts";

type Bookkeeping = "name" | "traces" | "sampled" | "settings" | "place";
export type ChannelResult = Omit<CalibratedChannel, Bookkeeping> | Omit<RefusedChannel, Bookkeeping>;

/** Cutting one Gaussian in half gives a higher figure of merit than this. */
const LEAST_MERIT = 1.3;
/** Sorting at random agrees with the species search half the time. */
const LEAST_AGREEMENT = 0.55;
const GOOD_AGREEMENT = 0.9;
/** A pulse is too weak where noise makes the peaks this wide, but at most this share of a run is given up for it. */
const WEAK_SIGMA = 0.3;
const MOST_WEAK = 0.02;

/** Every method's weights. One that fails is left out of the comparison, unless it is the one in use. */
function fitMethods(task: Task, chosen: Method): Map<Method, Fit> {
  let clusters: ReturnType<typeof clusterShapes> | undefined;
  const fitters: Record<Method, () => Fit> = {
    lda: () => fitLda(task),
    gates: () => fitGates(task),
    paper: () => fitWeights(task, (clusters ??= clusterShapes(task))),
    distance: () => fitDistance(task, (clusters ??= clusterShapes(task))),
  };
  const fits = new Map<Method, Fit>();
  for (const method of METHODS) {
    try {
      const fit = fitters[method]();
      if (
        !fit.discriminants.every(({ scale, offset }) => Number.isFinite(scale) && Number.isFinite(offset))
      ) {
        throw new Refusal("no-separation", `method ${method} gives the prototypes the same amplitude`);
      }
      fits.set(method, fit);
    } catch (error) {
      if (!(error instanceof Refusal) || method === chosen) throw error;
    }
  }
  return fits;
}

function seedsFor(fit: Fit, { peaks }: Assessment, labels: Labels, rangeEnd: number): Seeds {
  const above = peaks.map((peak, label) => {
    const shape = fit.prototypes[label].above;
    return (
      shape && {
        ...peak,
        means: fit.discriminants.map(({ weights, scale, offset }) => offset + scale * dot(weights, shape)),
      }
    );
  });
  return {
    labels,
    peaks,
    above: above.every((peak) => peak !== undefined) ? { energy: rangeEnd, peaks: above } : undefined,
  };
}

/** Adds the two limits that need the weights: the least energy, and the headroom on which the error bound rests. */
function finishFrontEnd(
  { frontEnd, energies }: Shapes,
  fit: Fit,
  lowest: BandPeaks,
  settings: Settings,
): FrontEnd {
  const common = lowest.peaks.reduce((a, b) => (b.pulses > a.pulses ? b : a));
  const pairs = speciesPairs(lowest.peaks.length);
  const sigma = Math.max(
    ...common.sigmas.filter((_, pair) => pairs[pair].includes(lowest.peaks.indexOf(common))),
  );
  const weak = Math.min((lowest.medianEnergy * sigma) / WEAK_SIGMA, quantiles(energies, [MOST_WEAK])[0]);
  const tallest = Math.max(...fit.prototypes.flatMap(({ shape }) => shape.map(Math.abs)));
  return {
    ...frontEnd,
    minEnergy: Math.max(
      frontEnd.minEnergy,
      settings.minEnergy === undefined ? Math.ceil(weak * energyUnit(frontEnd)) : 0,
    ),
    headroom: Math.max(0, Math.floor(Math.log2(normaliserLength(frontEnd) / (2 * tallest)))),
  };
}

function calibrate(all: readonly Uint16Array[], settings: Settings): ChannelResult {
  const { method = "lda", species = 2, gain = 1 } = settings;
  const { recording, preparation, census } = surveyChannel(all, settings);
  const { traces, geometry } = recording;
  const { shapes: surveyed, labels } = census;
  const [from, to] = energyRange(census, species, settings);
  const inRange = surveyed.traces.filter(
    (_, row) => surveyed.energies[row] >= from && surveyed.energies[row] <= to,
  );
  const aboveRange = surveyed.traces.filter((_, row) => surveyed.energies[row] > to);
  requirePulses(inRange.length, "clean pulses lie in the energy range");

  const fits = fitMethods({ ...recording, species, preparation, labels, inRange, aboveRange }, method);
  const assessments = new Map([...fits].map(([name, fit]) => [name, assess(name, fit, labels)]));
  const [fit, assessment] = [fits.get(method)!, assessments.get(method)!];
  const merit = assessments.get("lda")?.comparison.figureOfMerit ?? Infinity;
  if (merit < LEAST_MERIT)
    throw new Refusal(
      "no-separation",
      `the core would separate the groups with a figure of merit of only ${merit}`,
    );
  const { agreement } = assessment.comparison;
  const verdict = `method ${method} sorts only ${Math.round(100 * agreement)}% of pulses as the species search does`;
  if (agreement < LEAST_AGREEMENT) throw new Refusal("no-separation", verdict);

  const shapes = extractShapes(traces, surveyed.traces, fit.shapes.frontEnd);
  const scored = {
    amplitudes: fit.discriminants.map((pair) => amplitudesOf(shapes.table, pair)),
    energies: shapes.energies,
  };
  const followed = followEnergy(scored, seedsFor(fit, assessment, rowLabels(shapes, labels), to));
  const frontEnd = finishFrontEnd(shapes, fit, followed.bands[0], settings);
  const model = {
    species,
    adcBits: geometry.adcBits,
    traceLength: traces.reduce((longest, { length }) => Math.max(longest, length), 0),
    frontEnd,
    discriminants: fit.discriminants.map(({ weights, scale, offset }) => ({
      weights: weights.map((weight, b) => weight / frontEnd.segments[b]),
      scale: scale * normaliserLength(frontEnd),
      offset,
    })),
    bands: followed.bands.map((band) => cutBand(band, assessment.peaks, energyUnit(frontEnd))),
  };

  const datapath = toDatapath(model);
  const statuses: Partial<Record<Status, number>> = {};
  for (const samples of all) {
    const { status } = referenceAnswer(datapath, samples);
    statuses[status] = (statuses[status] ?? 0) + 1;
  }
  const answered = (statuses.ok ?? 0) / all.length;
  const digits = (values: readonly number[], count: number) => values.map((value) => rounded(value, count));
  return {
    status: "calibrated",
    method,
    noise: rounded(geometry.noise, 3),
    riseTime: geometry.rise,
    energyUnit: settings.gain === undefined ? "counts" : "MeVee",
    energyScale: gain / energyUnit(frontEnd),
    energyRange: [rounded(gain * from, 4), rounded(gain * to, 4)],
    ...model,
    prototypes: fit.prototypes.map(({ pulses, shape, spread, above }) => ({
      pulses: Math.round(pulses),
      shape: digits(shape, 8),
      spread: digits(spread, 4),
      ...(above && { above: digits(above, 8) }),
    })),
    separation: rounded(census.separation, 3),
    comparison: [...assessments.values()].map(({ comparison }) => comparison),
    statuses,
    warnings: [
      ...(agreement < GOOD_AGREEMENT ? [verdict] : []),
      ...(answered < 0.9 ? [`only ${Math.round(100 * answered)}% of traces get an answer`] : []),
    ],
    drift: driftReference(traces, inRange, labels, species, frontEnd, surveyed.frontEnd),
    plots: plotData(surveyed, shapes, scored.amplitudes, followed.labels, { species, gain }),
  };
}

/** Calibrates one channel from unlabelled traces. The same traces and settings give the same result. */
export function calibrateChannel(traces: readonly Uint16Array[], settings: Settings = {}): ChannelResult {
  try {
    return withTables(() => calibrate(traces, settings));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { status: "refused", reason: error.reason, detail: error.message };
  }
}
